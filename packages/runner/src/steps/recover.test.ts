import { CallError } from "@doubleblind/core";
import { encodeEvent, streamOf } from "@doubleblind/core/internal";
import { openLog } from "@doubleblind/core/sqlite";
import { expect, onTestFinished, test } from "vitest";
import {
  asked,
  assessmentPlan,
  composed,
  exchanged,
  memoryPlan,
  observed,
  opened,
  sent,
} from "../conversation/events.test-kit.js";
import { driveConversation } from "../run/drive-run.js";

/** Resumes a stopped conversation, and gives the reason of each further attempt. */
async function restartsAfter(plan, events, target) {
  const log = await openLog(":memory:");
  onTestFinished(() => log.close());
  const stream = streamOf.conversation(plan.id);
  await log.append(
    stream,
    0,
    events.flat(Infinity).map((one) => encodeEvent(one, new Date())),
  );
  await driveConversation(plan, {
    log,
    target: { send: async () => ({ reply: "Go on." }), ...target },
  });
  const logged = await log.read(stream);
  expect(logged.at(-1).data).toEqual({ outcome: "completed" });
  return logged.flatMap(({ type, data }) => (type === "attempt.started" && data.reason) || []);
}

const claims = (capabilities) => ({ capabilities: async () => capabilities });
const holds = (...values) => ({
  memory: async () => ({ facts: values.map((value) => ({ value })) }),
});
const says = (reply) => ({ send: async () => ({ reply }) });
const because = (words) => [expect.stringContaining(words)];

const safe = { idempotent: true };
const inFlight = [composed(1), sent(1)];
const stored = [opened({ memory: true }), exchanged(1), observed(1, "Fennel")];
const unread = [opened({ memory: true }), exchanged(1)];
const hidden = [opened(), exchanged(1)];

test.each([
  [
    "a message in flight",
    "it may not be sent twice",
    [opened(), inFlight],
    {},
    because("may have reached"),
  ],
  ["a message in flight", "it may be sent twice", [opened(safe), inFlight], claims(safe), []],
  [
    "a message in flight",
    "that is safe only now",
    [opened(), inFlight],
    claims(safe),
    because("may have reached"),
  ],
  [
    "a volatile target",
    "it is no longer so",
    [opened({ volatile: true })],
    {},
    because("did not outlive"),
  ],
  ["a stored fact", "it is still held", stored, holds("Fennel"), []],
  ["a stored fact", "it is gone", stored, holds("Bergen"), because("lost its memory")],
  ["a turn with no snapshot", "memory is empty", unread, holds(), because("lost its memory")],
  ["a turn with no snapshot", "memory holds something", unread, holds("Fennel"), []],
  [
    "a hidden memory",
    "it recalls only what came later",
    hidden,
    says("Bergen."),
    because("lost its memory"),
  ],
  ["a hidden memory", "it recalls what came before", hidden, says("Fennel."), []],
  ["a hidden memory", "it recalls nothing at all", hidden, says("No idea."), []],
])("a memory test, given %s, when %s", async (_given, _when, events, target, then) => {
  expect(await restartsAfter(memoryPlan, events, target)).toEqual(then);
});

const met = { state: { criteria: { time: "met" } } };
const begun = [opened(), asked("How long?"), exchanged(1, met)];
const keepsScore = { send: async () => ({ reply: "Go on.", ...met }) };
const forgetsSession = {
  async send({ sessionId }) {
    if (sessionId === "s") throw new CallError("No such session.", { kind: "permanent" });
    return { reply: "Go on." };
  },
};

test.each([
  ["no opening", "it is resumed", [opened()], {}, because("opened already")],
  ["a met criterion", "it is still met", begun, keepsScore, []],
  ["a met criterion", "it is met no more", begun, {}, because("lost its memory")],
  ["a session", "the examiner refuses it", begun, forgetsSession, because("no longer knew")],
])("an assessment, given %s, when %s", async (_given, _when, events, target, then) => {
  expect(await restartsAfter(assessmentPlan, events, target)).toEqual(then);
});
