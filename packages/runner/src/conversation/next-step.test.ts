import { evolve } from "@doubleblind/core/internal";
import { describe, expect, test } from "vitest";
import { initialState } from "../../../core/src/replay/conversation-state.js";
import {
  asked,
  assessmentPlan,
  composed,
  event,
  exchanged,
  memoryPlan,
  observed,
  opened,
  probed,
  searched,
  sent,
  started,
} from "./events.test-kit.js";
import { nextStep } from "./next-step.js";

function stepAfter(plan, events) {
  const state = initialState(plan);
  for (const one of events.flat(Infinity)) evolve(state, one, "2026-01-01T00:00:00Z");
  return nextStep(state);
}

describe.each([memoryPlan, assessmentPlan])("any kind: $scenario.kind", (plan) => {
  test.each([
    ["no event", [], { do: "start-attempt" }],
    ["an attempt", [started], { do: "open-user" }],
    ["a message with no answer", [opened(), composed(1), sent(1)], { do: "redeliver" }],
    ["an end", [opened(), event("conversation.ended", { outcome: "error" })], undefined],
  ])("given %s", (_, given, then) => expect(stepAfter(plan, given)).toEqual(then));
});

describe("a memory test", () => {
  const nudged = event("director.nudged", { turn: 1, nudge: "The cat.", prompt: [] });
  const told = [opened(), exchanged(1), exchanged(2)];
  const cat = { kind: "recall", subject: "pets/cat_name", question: "What is my cat's name?" };

  test.each([
    ["an open user", [opened()], { do: "direct" }],
    ["a nudge", [opened(), nudged], { do: "draft" }],
    ["a message", [opened(), nudged, composed(1)], { do: "send" }],
    ["a message from an earlier attempt", [opened(), exchanged(1), opened()], { do: "send" }],
    [
      "the message of a new session",
      [opened(), exchanged(1), composed(2)],
      { do: "send", newSession: true },
    ],
    ["a reply, and no memory to read", [opened(), exchanged(1)], { do: "direct" }],
    ["a reply, and memory to read", [opened({ memory: true }), exchanged(1)], { do: "observe" }],
    ["that memory", [opened({ memory: true }), exchanged(1), observed(1)], { do: "direct" }],
    ["the last reply", told, { do: "search", query: "my cat" }],
    ["the last search", [told, searched], { do: "probe", probe: cat }],
  ])("given %s", (_, given, then) => expect(stepAfter(memoryPlan, given)).toEqual(then));

  test("given frozen probes, it asks those and no others", () => {
    const probe = { ...cat, question: "And the cat?" };
    const plan = { ...memoryPlan, frozen: { probes: [probe] } };
    expect(stepAfter(plan, [told, searched])).toEqual({ do: "probe", probe });
    expect(stepAfter(plan, [told, searched, probed(probe)])).toEqual({ do: "finish" });
  });

  describe("after the second user's probes", () => {
    const probe = { ...cat, kind: "isolation" };
    const frozen = { probes: [probe], strangerQueries: ["my cat"] };
    const chatted = (offers) => [
      opened(offers),
      exchanged(1),
      exchanged(2),
      searched,
      probed(probe, "other"),
    ];
    const looked = event("stranger.observed", { searches: [] });
    const look = { do: "observe-stranger", userId: "other", queries: ["my cat"] };

    test.each([
      ["a target with search", frozen, chatted({ search: true }), look],
      ["that it was observed", frozen, [chatted({ search: true }), looked], { do: "finish" }],
      ["a target that only chats", frozen, chatted({}), { do: "finish" }],
      ["a plan without queries", { probes: [probe] }, chatted({ search: true }), { do: "finish" }],
    ])("given %s", (_, frozen, given, then) =>
      expect(stepAfter({ ...memoryPlan, frozen }, given)).toEqual(then),
    );
  });
});

describe("an assessment", () => {
  const begun = [opened(), asked("How long?")];
  const topic = expect.objectContaining({ title: "Velm" });

  test.each([
    ["an open user", [opened()], { do: "open-assessment", topic, maxTurns: 2 }],
    ["a question", begun, { do: "draft" }],
    ["an answer", [begun, composed(1)], { do: "send" }],
    ["an earlier answer to the same question", [begun, exchanged(1), begun], { do: "send" }],
    [
      "an earlier answer to another question",
      [begun, exchanged(1), opened(), asked("Why?")],
      { do: "discard-messages" },
    ],
    ["the examiner's last word", [begun, exchanged(1, { complete: true })], { do: "finish" }],
    ["the last turn", [begun, exchanged(1), exchanged(2)], { do: "finish" }],
  ])("given %s", (_, given, then) => expect(stepAfter(assessmentPlan, given)).toEqual(then));
});
