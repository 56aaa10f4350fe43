import { contentWords } from "@doubleblind/match";
import { defineCheck, type Finding } from "../../check.js";
import { type Dossier, dossierOf, firmlyHolding } from "../evidence/dossier.js";
import { describe, excerpt, notOffered } from "../evidence/rows.js";
import type { Speech } from "../evidence/speech.js";
import { type Entry, isKept } from "../evidence/store.js";

/** Memory systems stamp what they store with the date, which nobody needs to have said. */
const TIMESTAMP =
  /\b(?:as of|on|in|around|since) (?:\p{L}+ )?(?:\d\d?,? )?(?:\p{L}+ )?20\d\d\b|\b20\d\d-\d\d-\d\d\S*/giu;

/** Words with which a memory files a value, and which add nothing to it. */
const LABELS = new Set(
  contentWords("user name age job occupation profession employer city location hobby pet"),
);

/** A mood or a goal is inferred, and a flag's meaning is in its key. */
const isInferred = ({ subject, text }: Entry): boolean =>
  /^(true|false|yes|no)$/i.test(text) ||
  subject.attributes.some((one) => one === "mood" || one === "goal");

function fault(entry: Entry, speech: Speech): Pick<Finding, "status" | "reason"> | undefined {
  const text =
    entry.key && !/\s.*\s.*\s/.test(entry.text) ? entry.text : entry.text.replace(TIMESTAMP, "");
  const words = contentWords(text).filter((word) => !LABELS.has(word));
  const unheard = words.filter((word) => !speech.hasWord(word));
  if (unheard.length === 0) return undefined;
  if (isInferred(entry) && words.length <= 2) return undefined;
  const [invention] = speech.inventions(text);
  if (invention) return { status: "fail", reason: `Nobody said "${invention}".` };
  if (unheard.length === words.length && !isInferred(entry))
    return { status: "fail", reason: "Nobody said this." };
  if (unheard.length * 2 < words.length) return undefined;
  return { status: "warn", reason: "Little of this is in the user's words." };
}

function faults({ facts, speech }: Dossier, entries: readonly Entry[]): Finding[] {
  const right = new Set<Entry>();
  const distracted = new Set<Entry | undefined>();
  for (const { versions, distractors } of facts.values()) {
    for (const trace of distractors) distracted.add(firmlyHolding(trace)?.entry);
    for (const { saidAt, sightings } of versions) {
      for (const { entry, bare } of sightings) if (saidAt && bare) right.add(entry);
    }
  }
  return entries.flatMap((entry): Finding[] => {
    const found = distracted.has(entry)
      ? ({ status: "fail", reason: "This was said, but is not true of the user." } as const)
      : !right.has(entry) && fault(entry, speech);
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
  run(conversation) {
    const dossier = dossierOf(conversation);
    if (!dossier.store) return notOffered(undefined, "its memory");
    const entries = dossier.store.entries.filter((entry) => isKept(entry) && !entry.retired);
    if (entries.length === 0) return { status: "skipped", reason: "Nothing is stored." };
    const rows = faults(dossier, entries);
    return rows.length > 0
      ? rows
      : { status: "pass", reason: `Nothing unsaid among ${entries.length} stored.` };
  },
});
