import { builtInStudents, enrol } from "@doubleblind/agents";
import { parseMemoryScenario, parseTopic } from "@doubleblind/core";

const planOf = (scenario, rest) => ({
  id: "r-1",
  runId: "r",
  number: 1,
  trial: 1,
  seed: 1,
  scenario,
  ...rest,
});

export const memoryPlan = planOf(
  parseMemoryScenario({
    kind: "memory",
    name: "tove",
    persona: { name: "Tove" },
    facts: { "pets/cat_name": "Fennel", "home/city": "Bergen" },
    schedule: [
      { goal: "Talk about her cat", targets: ["pets/cat_name"] },
      { goal: "Talk about home", targets: ["home/city"], newSession: true },
    ],
    searches: [{ query: "my cat", expect: ["Fennel"] }],
    unknowns: [],
  }),
);

const criteria = [
  { id: "time", description: "Knows the time", reference: "It hangs for 37 days." },
];
const topic = parseTopic({
  kind: "topic",
  title: "Velm",
  prompt: "Explain velm.",
  portions: [{ id: "drying", question: "How long does it dry?", criteria }],
});
const student = enrol(builtInStudents[0], topic);

export const assessmentPlan = planOf(
  { kind: "assessment", name: "velm", topic, students: [student], turns: 2 },
  { student },
);

export const event = (type, data = {}) => ({ type, data });

export const started = event("attempt.started", { userId: "u" });
export const opened = (capabilities = {}) => [started, event("user.opened", { capabilities })];
export const asked = (reply) => event("assessment.opened", { reply, sessionId: "s" });
export const composed = (turn) =>
  event("message.composed", { turn, text: "Hello.", source: "scripted" });
export const sent = (turn) => event("message.sent", { turn, sessionId: "s", key: `k${turn}` });
export const exchanged = (turn, answer) => [
  composed(turn),
  sent(turn),
  event("target.replied", { turn, reply: "Go on.", ...answer }),
];
export const observed = (turn, ...values) =>
  event("memory.observed", { turn, facts: { added: values.map((value) => ({ value })) } });
export const searched = event("search.answered", { query: "my cat", limit: 10 });
export const probed = (probe, userId = "u") => [
  event("probe.sent", { ...probe, userId, sessionId: "p", key: "k" }),
  event("probe.answered", { reply: "I do not know." }),
];
