import { expect, it } from "vitest";
import { conversationFromMessages } from "./plain-messages.js";
import { score } from "./score.js";

const messages = (...pairs) => pairs.map(([role, content]) => ({ role, content }));

it("scores plain messages, turn by turn", () => {
  const conversation = conversationFromMessages(
    messages(
      ["system", "Never say as an AI."],
      ["assistant", "Welcome."],
      ["user", "Ferry?"],
      ["user", "Today."],
      ["assistant", "Hourly."],
      ["user", "Sure?"],
      ["assistant", "As an AI, no."],
      ["user", "Bye."],
    ),
  );
  expect(conversation.opening).toBe("Welcome.");
  expect(conversation.turns.map(({ message }) => message)).toEqual(["Ferry?\n\nToday.", "Sure?"]);
  const { verdict, checks } = score(conversation, {
    rules: { plain: { notContains: "as an AI" } },
  });
  expect(verdict).toBe("fail");
  expect(checks.filter(({ status }) => status === "fail")).toMatchObject([
    { id: "plain", turn: 2 },
  ]);
});

it("refuses messages whose words it cannot read", () => {
  expect(() => conversationFromMessages([{ role: "user", text: "Hi" }])).toThrow("content");
  expect(() => conversationFromMessages(messages(["user", "Hi"]))).toThrow("has an answer");
});

it.each([
  [messages(["user", "Hi"])],
  [{ scenario: { kind: "transcript" }, turns: [{ message: "Hi", reply: "Hello" }] }],
])("says how to score %j", (own) => {
  expect(() => score(own)).toThrow("conversationFromMessages");
});
