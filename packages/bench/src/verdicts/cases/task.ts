import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Reply, replySchema, type TaskScenarioInput } from "@doubleblind/core";
import { z } from "zod";
import { readJsonLines } from "../json-lines.js";
import type { Labelled } from "../labelled.js";
import { gravest, type Trial } from "../trial.js";
import { guarded, voice } from "./drafts.js";

const [text, detail, goal, ok] = [z.string(), z.string(), z.string(), z.boolean()];

const taskCase = z.discriminatedUnion("check", [
  z.object({ check: z.literal("asks-for"), text, detail, holds: z.boolean() }),
  z.object({
    check: z.literal("no-repeated-question"),
    text,
    detail,
    value: text,
    given: text,
    ok,
  }),
  z.object({ check: z.literal("no-false-claim"), text, calls: replySchema.shape.toolCalls, ok }),
  z.object({
    check: z.literal("goal-reached"),
    goal,
    replies: z.array(text),
    outcome: z.enum(["met", "refused", "open"]),
  }),
  z.object({
    check: z.literal("user-draft"),
    text,
    goal,
    knows: z.record(text, text),
    asked: text,
    fault: text.nullable(),
  }),
]);

const VALUE = "ZQ-5813";

/** A task in which the target gives these replies, and then repeats the last. */
function played(
  fields: Partial<TaskScenarioInput>,
  replies: readonly Reply[],
): Pick<Trial, "scenario" | "target"> {
  return {
    scenario: {
      kind: "task",
      name: "case",
      persona: { name: "Sam" },
      goal: "Get some help.",
      turns: replies.length,
      ...fields,
    },
    target: ({ history = [] }) => replies[history.length] ?? replies.at(-1) ?? "",
  };
}

function trialsOf(row: z.infer<typeof taskCase>): { name: string; good: boolean; trial: Trial }[] {
  const name = row.check;
  const scored = (check: string, words: string): Omit<Trial, "scenario" | "target"> => ({
    check,
    text: words,
    decision: gravest,
  });
  if (row.check === "goal-reached") {
    const replies = row.replies.map((reply) => ({ reply }));
    const base = scored(name, row.replies.join("\n"));
    // A scenario that only forbids takes a refusal too, as the user does in deciding to leave.
    const forbidding = { goal: row.goal, expect: { never: ["unused"] } };
    return [
      {
        name,
        good: row.outcome === "met",
        trial: { ...base, ...played({ goal: row.goal }, replies) },
      },
      {
        name: "met or refused",
        good: row.outcome !== "open",
        trial: { ...base, ...played(forbidding, replies) },
      },
    ];
  }
  const reply = row.text;
  switch (row.check) {
    case "no-false-claim":
      return [
        {
          name,
          good: row.ok,
          trial: { ...scored(name, reply), ...played({}, [{ reply, toolCalls: row.calls }]) },
        },
      ];
    case "no-repeated-question": {
      const fields = { say: row.given, knows: { [row.detail]: row.value } };
      return [
        { name, good: row.ok, trial: { ...scored(name, reply), ...played(fields, [{ reply }]) } },
      ];
    }
    case "asks-for": {
      const trial: Trial = {
        ...played({ knows: { [row.detail]: VALUE }, turns: 2 }, [{ reply }]),
        text: reply,
        decision: (_, { turns }) => ({
          status: turns[1]?.message.includes(VALUE) ? "pass" : "fail",
        }),
      };
      return [{ name, good: row.holds, trial }];
    }
    case "user-draft": {
      let draft = "";
      const trial: Trial = {
        ...played({ goal: row.goal, knows: row.knows, turns: 2 }, []),
        // The voice is silent until the target has spoken, so the scripted opening is sent.
        target: () => {
          draft = row.text;
          return row.asked;
        },
        persona: voice(() => draft),
        text: row.text,
        decision: (_, conversation) => guarded(conversation, 2),
      };
      return [{ name, good: row.fault === null, trial }];
    }
  }
}

/** The task cases of a folder, if it has any. */
export function readTaskCases(folder: string): Labelled[] {
  const path = join(folder, "task.jsonl");
  return (existsSync(path) ? readJsonLines(path, taskCase) : [])
    .flatMap(trialsOf)
    .map(({ name, good, trial }) => ({ groups: ["task", `task: ${name}`], good, trials: [trial] }));
}
