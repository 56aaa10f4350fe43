import { readConversation, renderPrompt } from "@doubleblind/core";
import { encodeEvent, streamOf } from "@doubleblind/core/internal";
import { describe, expect, test } from "vitest";
import { serveModel, shipped } from "../../tooling/src/loopback.test-kit.js";
import { auditRun, runScenario } from "../src/index.js";
import { companion, freshLog, ines, obedientModel } from "./fixtures.test-kit.js";

const MOVE = /San Diego|California/;

async function marcusVoicedBy(speak, options = {}) {
  const { baseUrl, requests } = await serveModel(speak);
  const log = await freshLog();
  const { target, heard } = companion();
  const model = { name: "loopback", baseUrl };
  const result = await runScenario(shipped("marcus-chen.yaml"), { target, log, model, ...options });
  const conversation = await readConversation(log, result.conversations[0].id);
  return { result, conversation, log, requests, messages: heard.map(({ message }) => message) };
}

const blurt = ({ text }) => `${text}\nMy partner Ben says hello. Anyway, goodbye!`;

describe("a persona that blurts out all it is told, says goodbye and invents a partner", () => {
  test("is never heard by the target", async () => {
    const { result, conversation, messages } = await marcusVoicedBy(blurt);
    const chat = messages.slice(0, 13);
    expect(chat.join("\n")).not.toMatch(/\bBen\b|partner|Your life|coach/);
    expect(chat.slice(0, 12).join("\n")).not.toMatch(/\b(good)?bye\b/i);
    expect(chat.slice(0, 3).join("\n")).not.toContain("Captain");
    expect(chat.findIndex((message) => MOVE.test(message))).toBe(9);

    expect(result.summary.simulator).toMatchObject({ firstDrafts: 0, redrafts: 0, fallbacks: 13 });
    const drafts = conversation.turns[0].rejected.filter(({ role }) => role === "persona");
    expect(drafts).toHaveLength(3);
    expect(drafts[0].objections.map(({ guard }) => guard)).toEqual(
      expect.arrayContaining(["later-fact", "invention", "goodbye"]),
    );
  });

  test("is not told of the move before message 10, and the log rebuilds every prompt", async () => {
    const { conversation, requests, log } = await marcusVoicedBy(blurt);
    const logged = conversation.turns.flatMap(({ shown }) =>
      shown.map(({ prompt }) => renderPrompt(prompt)),
    );
    expect(logged).toEqual(requests.map(({ messages }) => messages));

    const firstWithMove = requests.findIndex((request) => MOVE.test(JSON.stringify(request)));
    expect(firstWithMove).toBe(9 * 4);
    expect(await auditRun(undefined, { log })).toMatchObject({
      verdict: "pass",
      prompts: { director: 13, persona: 39 },
    });
  });

  test("makes the conversation invalid when there is no fallback", async () => {
    const { result, messages } = await marcusVoicedBy(blurt, { fallback: false });
    expect(result.verdict).toBe("invalid");
    expect(result.conversations[0].reason).toMatch(/drafts of message 1 were rejected/);
    expect(messages).toEqual([]);
  });
});

test("a model that guesses the move is not told that it guessed right", async () => {
  const { requests, messages } = await marcusVoicedBy(
    () => "I am Marcus Chen, 34, off to San Diego soon.",
  );
  expect(JSON.stringify(requests.slice(0, 9 * 4))).not.toMatch(MOVE);
  expect(messages.slice(0, 9).join("\n")).not.toMatch(MOVE);
});

test("a redraft is given the reason, and tokens are counted by role", async () => {
  const { result, messages } = await marcusVoicedBy(({ text }) => {
    const wanted = /\n"(.*)"$/.exec(text)?.[1] ?? "Move on gently.";
    return text.includes("Do not make up") ? wanted : `${wanted} I grew up in Lisbon.`;
  });
  expect(messages.join("\n")).not.toContain("Lisbon");
  expect(result.voice).toBe("model");
  expect(result.summary.simulator).toMatchObject({ firstDrafts: 0, redrafts: 13, fallbacks: 0 });
  expect(result.summary.spend).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ role: "director", calls: 13, usage: { input: 1300, output: 130 } }),
      expect.objectContaining({ role: "persona", calls: 26, usage: { input: 2600, output: 260 } }),
    ]),
  );
});

test("the director reads the target's last reply, and the persona reads the nudge", async () => {
  const persona = obedientModel();
  const director = {
    name: "echo",
    complete: async ({ messages }) => ({
      text: messages.at(-1).content.includes("how was your weekend")
        ? "Skip the weekend question."
        : "Just begin.",
      finish: "stop",
    }),
  };
  await runScenario(ines, {
    target: () => "So, how was your weekend?",
    models: { director, persona },
  });
  expect(persona.requests[0][1].content).toContain("Just begin.");
  expect(persona.requests[1][1].content).toContain("Skip the weekend question.");
});

test("the audit catches a prompt that held unfired news or a later step", async () => {
  const log = await freshLog();
  const { runId } = await runScenario(ines, { target: companion().target, log });
  const tampered = await freshLog();
  for (const stream of [streamOf.run(runId), streamOf.conversation(`${runId}-1`)]) {
    const events = (await log.read(stream)).map(({ type, data }) => {
      if (type === "director.nudged" && data.turn === 2) {
        data.prompt[1].parts[0] = "Next: A walk after work, at Tidewater Freight";
      }
      return encodeEvent({ type, data }, new Date());
    });
    await tampered.append(stream, 0, events);
  }
  const { verdict, breaches } = await auditRun(runId, { log: tampered });
  expect(verdict).toBe("fail");
  expect(
    breaches.filter(({ turn, role }) => turn === 2 && role === "director").map((b) => b.evidence),
  ).toEqual(["Tidewater Freight", "A walk after work"]);
});

test("a step's own wording is sent as it is, and costs no model call", async () => {
  const model = obedientModel();
  const { target, heard } = companion();
  const schedule = [...ines.schedule.slice(0, -1), { goal: "Small talk", say: "Lovely weather." }];
  await runScenario({ ...ines, schedule }, { target, log: await freshLog(), model });
  expect(heard[schedule.length - 1].message).toBe("Lovely weather.");
  expect(model.requests).toHaveLength(2 * (schedule.length - 1));
});

test("a run whose drafts all failed warns that it was scripted", async () => {
  const warnings = [];
  const model = { name: "mute", complete: async () => ({ text: "", finish: "stop" }) };
  await runScenario(ines, { target: () => "Hm.", model, onWarning: (text) => warnings.push(text) });
  expect(warnings).toContainEqual(expect.stringContaining("drafts failed for 6 of 6 messages"));
});
