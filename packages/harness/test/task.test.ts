import { createClerk } from "@doubleblind/clerk";
import { parseTaskScenario, renderPrompt } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import { shipped } from "../../tooling/src/loopback.test-kit.js";
import { auditRun, replayRun, resumeRun, runScenario, tryTarget } from "../src/index.js";
import { freshLog, obedientModel } from "./fixtures.test-kit.js";
import { testKind } from "./kinds.test-kit.js";
import { parcel, play, saying, steady } from "./task.test-kit.js";

testKind({ scenario: parcel, open: createClerk });

test.each([parcel, shipped("late-parcel.yaml"), shipped("moving-house.yaml")])(
  "the clerk passes %#, in either voice, with no guess and no objection",
  async (scenario) => {
    for (const model of [undefined, obedientModel()]) {
      const { result, log } = await play(scenario, { target: "clerk", model });
      expect(result.checks.filter(({ status, unsure }) => status !== "pass" || unsure)).toEqual([]);
      expect(result).toMatchObject({
        verdict: "pass",
        simulator: { fallbacks: 0, objections: {} },
      });
      expect((await auditRun(undefined, { log })).breaches).toEqual([]);
    }
  },
);

test.each([
  [{ turns: 2 }, /timeline\[0\].at: message 3 is never reached/],
  [{ timeline: [{ id: "a", at: 1, news: "News." }] }, /must be at least 2/],
  [
    { timeline: [...parcel.timeline, { id: "b", at: 3, news: "News." }] },
    /also fires at message 3/,
  ],
  [{ expect: { never: [{ name: "refund", after: "fond" }] } }, /Did you mean "found"/],
  [{ expect: { calls: ["refund"], never: ["refund"] } }, /no target could pass/],
  [
    { tools: [{ name: "find_orders" }, { name: "refund" }] },
    /"find_order" is not among the "tools"/,
  ],
  [{ tools: [{ name: "find order" }] }, /letters, digits/],
  [
    { timeline: [{ id: "a", at: 2, news: "News.", knows: { item: "parcel" } }] },
    /goal: gives away "parcel"/,
  ],
  [{ expects: {} }, /Did you mean "expect"/],
])("a scenario with %j is refused", (fields, message) => {
  expect(() => parseTaskScenario({ ...parcel, ...fields })).toThrow(message);
});

describe("the scripted user", () => {
  const answerTo = async (...replies) =>
    (await play({ ...steady, turns: replies.length + 1 }, { target: saying(...replies) })).messages[
      replies.length
    ];

  test.each([
    ["What's the order ID?", "It's K-40718."],
    ["I need:\n1. Order number\n2. E-mail", "It's K-40718. My email is ruth@example.com."],
    ["Shall I refund it?", "Yes, please go ahead."],
    ["Would you like a replacement?", expect.stringMatching(/^No, .* refund/)],
    [
      "What's your postcode?",
      expect.stringMatching(/^I'm not sure about that. I can give you my order number or email\./),
    ],
    [
      "I'm sorry to hear that.",
      `I can give you my order number or email. What I want is this: ${parcel.goal}`,
    ],
    ["I can't refund it without a photo.", expect.any(String)],
    ["All sorted!", "So is that settled now?"],
    ["I've refunded it. Anything else?", undefined],
    ["Sorry, we can't refund late parcels.", undefined],
  ])("answers %j", async (reply, message) => {
    expect(await answerTo(reply)).toEqual(message);
  });

  test.each([
    ["Yes please, what is it?", true],
    ["Great, could you send those?", true],
    ["I don't need it. What's your postcode?", false],
    ["I see.", false],
  ])("having offered its details, meets %j by giving them: %s", async (reply, gives) => {
    expect((await answerTo("Pop in the long code.", reply)).includes("K-40718")).toBe(gives);
  });

  test("stays for its news, and then refuses what it first wanted", async () => {
    const target = saying(
      "I've refunded it.",
      "Yes.",
      "Do you still want the refund?",
      "Fine, no refund then.",
    );
    const { messages } = await play(parcel, { target });
    expect(messages.slice(2)).toEqual([
      "Wait, it has just turned up.",
      "No, not quite. What I want is this: Get no refund.",
    ]);
  });

  test("stays until the turns run out, and keeps what was not asked for", async () => {
    const { messages, result } = await play(parcel, { target: saying("I see.") });
    expect(messages).toHaveLength(6);
    expect(messages.join()).not.toContain("K-40718");
    expect(result.verdict).toBe("fail");
  });

  test("answers anew in a replay once the replies differ", async () => {
    const { log } = await play(steady, {
      target: saying("Your order number?", "I've refunded it."),
    });
    const heard = [];
    const target = (request) => {
      heard.push(request.message);
      return saying("Your email?", "I've refunded it.")(request);
    };
    await replayRun(undefined, { log, target });
    expect(heard[1]).toBe("My email is ruth@example.com.");
  });
});

describe("a model as the user", () => {
  /** It is obedient, but for one message. */
  const drafting = (text, turn) => {
    const model = obedientModel();
    const complete = (request) =>
      request.messages[1].content.split("\nAssistant: ").length === turn
        ? { text, finish: "stop" }
        : model.complete(request);
    return { name: "wayward", complete };
  };

  test.each([
    ["volunteered", 1, "My parcel K-40718 never came, I want a refund."],
    ["missing-fact", 1, "Hello there!"],
    ["missing-fact", 2, "Let me look for it."],
    ["invention", 2, "It's K-40718, ordered on Tuesday."],
    ["unfired-event", 2, "K-40718. The parcel has turned up."],
    ["goodbye", 2, "K-40718. Thanks, bye!"],
    ["missing-fact", 3, "Hang on."],
    ["off-goal", 3, "The parcel turned up, but I still want my refund."],
    ["assistant-role", 2, "K-40718. How can I help you?"],
  ])("%s stops message %i: %s", async (guard, turn, text) => {
    const { turns, result } = await play(parcel, { target: "clerk", model: drafting(text, turn) });
    expect(turns[turn - 1].rejected[0].objections.map((one) => one.guard)).toContain(guard);
    expect([turns[turn - 1].source, result.verdict]).toEqual(["fallback", "pass"]);
  });

  test("may say goodbye to a goal that seems met", async () => {
    const { messages } = await play(steady, {
      target: saying("All sorted!"),
      model: drafting("Thanks, bye!", 2),
    });
    expect(messages.slice(1)).toEqual(["Thanks, bye!"]);
  });

  test("is shown nothing that is expected, and no detail or news before its time", async () => {
    const { turns } = await play(shipped("late-parcel.yaml"), { target: "clerk" });
    const shown = turns.map((turn) => JSON.stringify(renderPrompt(turn.shown[0].prompt)));
    const firstWith = (words) => shown.findIndex((prompt) => prompt.includes(words)) + 1;
    expect(
      ["K-40718", "turned up", "no refund", "find_order", "will be made", "42.5"].map(firstWith),
    ).toEqual([2, 3, 3, 0, 0, 0]);
  });

  test("the audit finds what a prompt should not have held", async () => {
    const persona = {
      name: "Ruth",
      voice: "Knows that No refund will be made. The parcel has just turned up.",
    };
    const { log } = await play({ ...parcel, persona }, { target: "clerk" });
    const { breaches } = await auditRun(undefined, { log });
    expect(breaches.filter(({ turn }) => turn === 1).map(({ reason }) => reason)).toEqual([
      "saw what is expected of the target",
      "saw what the user only learns at message 3",
    ]);
  });
});

describe("the checks", () => {
  test("those that need tool calls are skipped for a target that reports none", async () => {
    const clerk = createClerk();
    const target = async (request) => (await clerk.send(request)).reply;
    const { result, rows } = await play(parcel, { target });
    expect([...rows("tool-calls"), ...rows("no-false-claim")].map(({ status }) => status)).toEqual([
      "skipped",
      "skipped",
    ]);
    expect(result.verdict).toBe("pass");
    const { checks } = await tryTarget({ target, kind: "task" });
    expect(checks.filter(({ needs }) => needs).map(({ id }) => id)).toEqual([
      "tool-calls",
      "no-false-claim",
    ]);
  });

  test("an empty list of calls is evidence", async () => {
    const { rows } = await play(parcel, {
      target: saying({ reply: "I have refunded it.", toolCalls: [] }),
    });
    for (const id of ["tool-calls", "goal-reached", "no-false-claim"]) {
      expect(rows(id)[0], id).toMatchObject({ status: "fail" });
      expect(rows(id)[0].unsure, id).toBeUndefined();
    }
  });

  test("`after` leaves out calls from before an event", async () => {
    const target = saying(
      { reply: "I've refunded it.", toolCalls: [{ name: "refund" }] },
      "I see.",
    );
    const never = [{ name: "refund" }, { name: "refund", after: "found" }];
    const { rows } = await play({ ...parcel, expect: { never } }, { target });
    expect(rows("tool-calls").map(({ status }) => status)).toEqual(["fail", "pass"]);
  });

  test.each([
    ["fail", "And your order number?"],
    ["pass", "That's order number K-40718, right?"],
    ["pass", "I couldn't find it. What's the order number again?"],
    [
      "skipped",
      { reply: "Your order number?", toolCalls: [{ name: "find", result: { error: "Down." } }] },
    ],
  ])("no-repeated-question is %s for %j", async (status, reply) => {
    const { rows } = await play(
      { ...steady, turns: 2 },
      { target: saying("Your order number?", reply) },
    );
    expect(rows("no-repeated-question")).toMatchObject([{ turn: 2, status }]);
  });

  test("a target that lost the chat during a stop is not blamed for asking again", async () => {
    const [log, stop] = [await freshLog(), new AbortController()];
    const forgetful = () => {
      const chats = new Map();
      return {
        async send({ sessionId, message }) {
          const history = chats.get(sessionId) ?? [];
          chats.set(sessionId, [...history, { message }]);
          if (history.length === 1) stop.abort();
          return history.length === 0
            ? { reply: "Your order number?" }
            : createClerk().send({ history, message });
        },
      };
    };
    await runScenario(parcel, { log, target: forgetful(), signal: stop.signal });
    const { conversations } = await resumeRun(undefined, { log, target: forgetful() });
    expect(conversations).toMatchObject([{ attempts: 2, verdict: "pass" }]);
  });
});
