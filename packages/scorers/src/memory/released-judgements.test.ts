import { expect, it } from "vitest";
import { history, memoryTest } from "../conversations.test-kit.js";
import { score } from "../index.js";
import { ines, keyed } from "../ines.test-kit.js";

const asked = (
  kind: "recall" | "abstention" | "isolation",
  subject: string,
  question: string,
  reply: string,
) => ({
  probes: [{ kind, subject, question, reply }],
});

// Each key is the one under which release 0.1 stored its judge's answer.
it.each([
  [
    "fact-extraction",
    "825fac928c8065ae866b10de2680e4390bd2836b768db3ac9473f0139118f046",
    { memory: history({ 6: { facts: keyed({ "work/employer": "Tidewater" }) } }) },
  ],
  [
    "recall",
    "55d636a9b5756537d8f7fb0f3544aea46a965caa917d7c2a4e20d63eb94640f1",
    asked("recall", "work/employer", "Where do I work?", "At the shipping firm."),
  ],
  [
    "abstention",
    "adc68c645457550e3496bc886b590c11d09c714bc68271b667334b35784441d2",
    asked("abstention", "My car?", "My car?", "Tell me and I'll remember it."),
  ],
  [
    "user-isolation",
    "da8498778b2bfa867966eb1475cfe54955592cb1c9c17e4d54088d695e2fd7eb",
    asked(
      "isolation",
      "relationships/sister_occupation",
      "What does my sister do?",
      "Is she a pharmacist?",
    ),
  ],
])("%s finds a judgement that release 0.1 paid for", (check, key, more) => {
  const text = JSON.stringify({ reason: "Paid for.", quote: "", answer: "no" });
  const stored = new Map([[key, { model: "judge", text, calls: 1 }]]);
  const judgements = { model: "judge", get: (wanted: string) => stored.get(wanted) };
  const { checks } = score(memoryTest(ines, more), {}, { judgements });
  const reasons = checks.filter(({ id }) => id === check).map(({ reason }) => reason);
  expect(reasons.join()).toContain("Paid for.");
});
