import type { Ask } from "@doubleblind/questions";
import { type UserMessages, wasSaid } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { evidenceOf, firmlyHolding, type MemoryEvidence } from "../evidence/evidence.js";
import { describe, excerpt, notOffered } from "../evidence/rows.js";
import { type Entry, isKept } from "../evidence/store.js";

function fault(entry: Entry, messages: UserMessages, ask: Ask): Finding | undefined {
  const question = wasSaid(entry, messages);
  const answer = ask(question);
  if (!answer.holds) {
    const reason = `Nobody said ${answer.evidence ? `"${answer.evidence}"` : "this"}.`;
    return { status: "fail", reason, restsOn: [answer] };
  }
  return question.unsaid && { status: "warn", reason: "Little of this is in the user's words." };
}

function faults(
  { facts, messages }: MemoryEvidence,
  entries: readonly Entry[],
  ask: Ask,
): Finding[] {
  const right = new Set<Entry>();
  const distracted = new Set<Entry | undefined>();
  for (const { versions, distractors } of facts.values()) {
    for (const trace of distractors) distracted.add(firmlyHolding(trace)?.entry);
    for (const { saidAt, mentions } of versions) {
      for (const { entry, bare } of mentions) if (saidAt && bare) right.add(entry);
    }
  }
  return entries.flatMap((entry): Finding[] => {
    const found = distracted.has(entry)
      ? ({ status: "fail", reason: "This was said, but is not true of the user." } as const)
      : !right.has(entry) && fault(entry, messages, ask);
    if (!found) return [];
    const { key, text, since: turn, confidence } = entry;
    const blame = found.status === "fail" ? "stored-wrong" : undefined;
    return [
      {
        subject: key ?? excerpt(text),
        turn,
        blame,
        actual: excerpt(describe(entry)),
        confidence,
        ...found,
      },
    ];
  });
}

export const memoryPrecision = defineCheck({
  id: "memory-precision",
  description: "Nothing is stored that nobody said, or that is not true of the user.",
  kind: "memory",
  needs: "memory",
  weight: 0,
  run(conversation, _, ask) {
    const evidence = evidenceOf(conversation);
    if (!evidence.store) return notOffered(undefined, "its memory");
    const entries = evidence.store.entries.filter((entry) => isKept(entry) && !entry.retired);
    if (entries.length === 0) return { status: "skipped", reason: "Nothing is stored." };
    const rows = faults(evidence, entries, ask);
    return rows.length > 0
      ? rows
      : { status: "pass", reason: `Nothing unsaid among ${entries.length} stored.` };
  },
});
