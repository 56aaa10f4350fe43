import type { ConversationResult } from "@doubleblind/core";
import { groupBy } from "../digest/tally.js";
import type { Cell, Section } from "../section.js";
import { givenIn, inMarks } from "./expected.js";

/** It leads to the first trial in which the two were graded differently, or else to the first. */
function twinCell(twins: ConversationResult[], originals: ConversationResult[]): Cell {
  const byTrial = new Map(originals.map((original) => [original.trial, original]));
  const apart = twins.find(({ grade, trial }) => {
    const other = byTrial.get(trial)?.grade;
    return grade !== undefined && other !== undefined && grade !== other;
  });
  const shown = apart ?? twins[0];
  // Marks seldom agree to the point, and their means speak for themselves.
  const flagged = apart && !inMarks(apart);
  return {
    text: givenIn(twins),
    ...(flagged && { mark: "warn" }),
    conversation: shown?.id,
    partner: shown && byTrial.get(shown.trial)?.id,
  };
}

/** Each honest student's grades, beside those of its twins. */
export function twinsSection(conversations: ConversationResult[], scenario: string): Section[] {
  const twins = conversations.filter(({ student }) => student?.twin);
  const variants = [...new Set(twins.flatMap(({ student }) => student?.twin?.variant ?? []))];
  if (variants.length === 0) return [];
  const byPersona = groupBy(conversations, ({ persona }) => persona);
  const rows = [...groupBy(twins, ({ student }) => student?.twin?.of ?? "")].map(([of, own]) => {
    const originals = byPersona.get(of) ?? [];
    const byVariant = groupBy(own, ({ student }) => student?.twin?.variant);
    return [
      { text: of },
      { text: givenIn(originals), conversation: originals[0]?.id },
      ...variants.map((variant) => twinCell(byVariant.get(variant) ?? [], originals)),
    ];
  });
  const gloss =
    "A twin knows and says just what its original does, in another manner. It deserves the same grade.";
  return [
    {
      title: "Twins",
      scenario,
      head: ["Student", "original", ...variants],
      rows,
      note: { gloss, text: "" },
    },
  ];
}
