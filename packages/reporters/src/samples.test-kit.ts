import type {
  CheckResult,
  Comparison,
  ConversationDetail,
  ConversationResult,
  RunHeader,
  RunResult,
  ScenarioResult,
} from "@doubleblind/core";

// Samples for tests. Each takes the text to put wherever a user or a target could write.

const activity = (text: string): Omit<RunResult["summary"], "verdicts"> => ({
  messages: 13,
  durationMs: 159_000,
  engines: [text],
  simulator: { firstDrafts: 10, redrafts: 2, fallbacks: 1, scripted: 0, objections: { [text]: 5 } },
  spend: [
    { role: "persona", model: text, calls: 18, usage: { input: 12_345, output: 678 }, cost: 0.5 },
  ],
});

export function sampleCheck(changes: Partial<CheckResult> = {}): CheckResult {
  return { id: "fact-extraction", status: "pass", weight: 1, ...changes };
}

export function sampleConversation(
  text: string,
  changes: Partial<ConversationResult> = {},
): ConversationResult {
  const miss = { subject: text, reason: text, evidence: text, expected: text, actual: text };
  return {
    id: "run-1",
    scenario: text,
    kind: "memory",
    persona: text,
    trial: 1,
    seed: 1,
    verdict: "fail",
    reason: text,
    score: { passed: 25, total: 32 },
    grade: "C",
    checks: [
      sampleCheck({ subject: "pets/dog_name", actual: "Biscuit", confidence: 0.9, turn: 1 }),
      sampleCheck({ ...miss, status: "fail", blame: "not-stored", turn: 1 }),
    ],
    attempts: 1,
    ...activity(text),
    ...changes,
  };
}

export function sampleResult(
  text: string,
  conversations = [sampleConversation(text)],
  changes: Partial<RunResult> = {},
): RunResult {
  const verdicts = { pass: 0, fail: 0, invalid: 0, error: 0, unscored: 0 };
  const scenarios = new Map<string, ScenarioResult>();
  for (const { scenario: name, kind, verdict } of conversations) {
    verdicts[verdict] += 1;
    scenarios.set(name, {
      name,
      kind,
      verdict,
      trials: { passed: 2, total: 3, interval: [0.21, 0.94] },
      passK: [2 / 3, 1 / 3, 0],
      checks: [],
      flaky: [{ id: "recall", subject: text, persona: text, passed: 2, failed: 1 }],
    });
  }
  return {
    format: 1,
    runId: "run",
    label: text,
    startedAt: "2026-01-02T03:04:05.000Z",
    verdict: "fail",
    rubric: text,
    voice: "model",
    target: text,
    engine: text,
    models: { persona: text },
    summary: { verdicts, ...activity(text) },
    checks: [],
    scenarios: [...scenarios.values()],
    conversations,
    ...changes,
  };
}

export function sampleDetail(text: string, result = sampleConversation(text)): ConversationDetail {
  const prompt = [{ role: "system", parts: ["You are Ines.", text] }] as const;
  const turn = {
    number: 1,
    sessionId: "a",
    message: text,
    source: "model",
    reply: text,
    thinking: `Hmm, ${text}`,
    nudge: `Mention ${text}`,
    state: { guidance: text },
  } as const;
  return {
    result,
    timelines: [{ key: text, value: text, moments: [{ turn: 1, kind: "said", value: text }] }],
    conversation: {
      id: result.id,
      runId: "run",
      number: 1,
      scenario: { kind: "transcript", name: text },
      trial: 1,
      seed: 1,
      status: "completed",
      attempts: 1,
      turns: [
        {
          ...turn,
          rejected: [{ role: "persona", text, objections: [{ guard: "goodbye", reason: text }] }],
          shown: [{ role: "persona", prompt }],
        },
      ],
      searches: [{ query: text, limit: 5, results: [{ text }] }],
      probes: [{ kind: "recall", subject: text, question: text, reply: text }],
      spend: [],
    },
  };
}

export function sampleComparison(text: string): Comparison {
  const paired = {
    verdict: "regression",
    reason: text,
    pairs: 20,
    passRate: { before: 0.9, after: 0.5, difference: -0.4, interval: [-0.6, -0.15] },
  } satisfies Partial<Comparison>;
  const where = { conversation: "run-1", beforeConversation: "old-1", scenario: text, cause: text };
  return {
    format: 1,
    ...paired,
    before: { runId: "old", label: text },
    after: { runId: "run" },
    rubric: text,
    differences: [text],
    unpaired: 0,
    scenarios: [{ name: text, ...paired }],
    flips: [
      { ...where, check: "recall", subject: text, before: "fail", after: "pass" },
      { ...where, before: "pass", after: "fail" },
    ],
  };
}

export function sampleHeader(text: string, changes: Partial<RunHeader> = {}): RunHeader {
  return {
    id: "run",
    startedAt: "2026-01-02T03:04:05.000Z",
    settings: {
      label: text,
      seed: 1,
      trials: 1,
      voice: "scripted",
      models: { persona: { name: text, baseUrl: "http://models.internal.example" } },
      target: { name: text, kind: "object" },
      rubric: {},
      fallback: true,
      versions: {},
    },
    scenarios: 1,
    conversations: 1,
    judgements: [],
    seq: 2,
    ...changes,
  };
}

/** A run in which every conversation is its own scenario, and every other one fails. */
export function largeResult(size: number, text = "text"): RunResult {
  const conversations = Array.from({ length: size }, (_, index) =>
    sampleConversation(text, {
      id: `run-${index + 1}`,
      scenario: `life-${index + 1}`,
      verdict: index % 2 === 0 ? "pass" : "fail",
    }),
  );
  return sampleResult(text, conversations);
}
