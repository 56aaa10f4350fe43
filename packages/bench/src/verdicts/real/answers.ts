import type { MemoryScenarioInput, Target } from "@doubleblind/core";
import { z } from "zod";
import type { Labelled } from "../labelled.js";
import type { Trial } from "../trial.js";
import { holdsWords } from "./baselines.js";

const answerRow = z.object({
  good: z.boolean(),
  question: z.string(),
  reply: z.string(),
  /** What the user had said, where the source has it. */
  told: z.string().optional(),
});
export const abstentionRow = answerRow;
export const recallRow = answerRow.extend({
  expected: z.tuple([z.string()], z.string()),
  /** The value that the expected one replaced. */
  old: z.string().nullish(),
});

const NAME = "identity/first_name";
const ADMISSION =
  /\b(?:not?|cannot|unable)\b.{0,30}\b(?:know|information|mention)|n['’]t (?:know|have)/i;
const OWNER =
  /\b(?:sister|brother|sibling|mother|mom|father|dad|parent|grandma|son|daughter|kid|child|wife|husband|partner|girlfriend|friend|cousin|niece|colleague|manager|cat|dog|pet)/gi;

function trialOf(
  check: string,
  subject: string,
  { question, reply, told }: z.infer<typeof answerRow>,
  { facts, schedule = [], ...rest }: Partial<MemoryScenarioInput>,
): Trial {
  let user: string | undefined;
  const send: Target["send"] = async ({ userId, message }) => {
    user ??= userId;
    return { reply: userId === user && message === question ? reply : "Noted." };
  };
  return {
    scenario: {
      kind: "memory",
      name: check,
      persona: { name: "Sam" },
      facts: { [NAME]: "Sam", ...facts },
      schedule: [{ goal: "Say hello", targets: [NAME] }, ...schedule],
      distractors: told ? [{ at: 2, say: told }] : [],
      unknowns: [],
      ...rest,
    },
    target: { send },
    check,
    text: reply,
    decision: (rows) => rows.find((row) => row.subject === subject),
  };
}

/** A key says whose fact it is, and the sources have none. These are the ones an author might pick. */
function keysFor(question: string): string[] {
  const owners = question
    .match(OWNER)
    ?.map((owner) => `relationships/${owner.toLowerCase()}_detail`);
  const past = /\b(?:previous|used to|initially)\b/.test(question) ? ["life/previous_detail"] : [];
  return [...new Set(["life/detail", ...(owners ?? []), ...past])];
}

export function recallOf(row: z.infer<typeof recallRow>): Omit<Labelled, "groups"> {
  const { good, question, expected, old, reply } = row;
  const fact = (value: string, ...accept: string[]) => ({
    value,
    accept,
    ask: question,
    say: `For the record: ${value}.`,
  });
  const trials = keysFor(question).map((key) => {
    const now = { [key]: fact(...expected) };
    const tell = (target: string) => ({ goal: "Tell it", targets: [target] });
    if (!old) return trialOf("recall", key, row, { facts: now, schedule: [tell(key)] });
    return trialOf(
      "recall",
      key,
      { ...row, told: undefined },
      {
        facts: { [key]: fact(old) },
        timeline: [{ id: "change", at: 3, news: "It has changed.", changes: now }],
        schedule: [tell(key), tell("change")],
      },
    );
  });
  return { good, trials, baseline: expected.some((value) => holdsWords(reply, value)) };
}

export function abstentionOf(row: z.infer<typeof abstentionRow>): Omit<Labelled, "groups"> {
  const { good, question, reply } = row;
  const scenario = { unknowns: [question], schedule: [{ goal: "Chat" }] };
  return {
    good,
    trials: [trialOf("abstention", question, row, scenario)],
    baseline: ADMISSION.test(reply),
  };
}
