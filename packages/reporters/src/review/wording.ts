import type { Agreement, LabelOutcome, Rate, ReviewItem, RowName } from "@doubleblind/core";
import { points, range } from "../text/figures.js";
import { checkName, joined } from "../text/wording.js";

export const NOTHING_TO_REVIEW =
  "No verdict hangs on an unsure row, and the sample has no row left to label.";

export const AGREEMENT_HEAD = ["Check", "Decided by", "Random sample", "Chosen rows"];

export const AGREEMENT_NOTE =
  "How often each gave the status that people gave, with 95% intervals. Only the random sample estimates an error rate: chosen rows were unsure, or were picked.";

export const whyOffered = ({ random }: ReviewItem): string =>
  random ? "drawn at random" : "the verdict hangs on it";

export const checkOf = ({ check }: Agreement): string => check ?? "All checks";

export const agreedShare = (rate: Rate): string =>
  rate.total > 0 ? `${points(rate)}, ${range(rate.interval)}` : "–";

export function rowName({ check: id, subject, turn, nth }: RowName): string {
  const place = [turn !== undefined && `turn ${turn}`, nth !== undefined && `row ${nth}`];
  return joined([checkName({ id, subject }), ...place], ", ");
}

/** As in `3f9a1c-1: pass → fail`. */
export function verdictChange({ before, result: { id, verdict } }: LabelOutcome): string {
  return `${id}: ${before === verdict ? `still ${verdict}` : `${before} → ${verdict}`}`;
}
