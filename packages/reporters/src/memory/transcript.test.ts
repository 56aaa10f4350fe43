import { expect, it } from "vitest";
import { sampleConversation, sampleDetail } from "../samples.test-kit.js";
import { terminalTranscript } from "../terminal/transcript.js";

function transcript(changes) {
  const detail = sampleDetail("hi", { ...sampleConversation("hi"), kind: "memory", checks: [] });
  const [turn] = detail.conversation.turns;
  const turns = [
    { ...turn, sentAt: "2026-03-02T09:00:00+01:00" },
    { ...turn, number: 2, sentAt: "2026-03-23T09:00:00+01:00" },
  ];
  const scenario = { kind: "memory", name: "s" };
  const conversation = { ...detail.conversation, scenario, turns, searches: [], ...changes };
  return terminalTranscript({ ...detail, conversation }, { width: 200 });
}
const probe = (question, more) => ({
  kind: "custom",
  subject: question,
  question,
  reply: "?",
  ...more,
});

it("dates each turn in the scenario's own zone, and shows a probe where it was asked", () => {
  const text = transcript({ probes: [probe("Early?", { at: 1 }), probe("Late?")] });
  expect(text).toMatch(/Turn 1 · 2026-03-02 09:00.*Early\?.*Turn 2 · 2026-03-23 09:00.*Late\?/s);
});

it("sums up a fixed past, and says when its probes may have taught each other", () => {
  const messages = [{ role: "user", content: "a" }];
  const history = ["2023-05-08T13:56:00Z", "2023-10-22T09:55:00Z"].map((sentAt) => ({
    sentAt,
    messages,
  }));
  const scenario = { kind: "memory", name: "s", history };
  const shared = transcript({ scenario, probes: [probe("A?"), probe("B?")] });
  expect(shared).toContain("2 chats and 2 messages, dated 2023-05-08 13:56 to 2023-10-22 09:55.");
  expect(shared).toContain("It restored no snapshot");
  const apart = ["A?", "B?"].map((question) => probe(question, { fromSnapshot: true }));
  expect(transcript({ scenario, probes: apart })).not.toContain("snapshot");
});
