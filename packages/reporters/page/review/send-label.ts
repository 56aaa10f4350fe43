import type { LabelInput, LabelOutcome } from "@doubleblind/core";
import { REVIEW_MARK } from "../../src/html/blocks.js";
import { queryString } from "../route.js";

/** Whether the viewer was started with `--review`. */
export const takesLabels = (): boolean => document.getElementById(REVIEW_MARK) !== null;

export async function sendLabel(id: string, label: LabelInput): Promise<LabelOutcome> {
  const response = await fetch(`api/label?${queryString({ id })}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(label),
  }).catch(() => {
    throw new Error("The viewer does not answer. Start it again with: doubleblind view --review");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
