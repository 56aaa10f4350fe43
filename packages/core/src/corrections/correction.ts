import { z } from "zod";

export const correctionSchema = z.object({
  /** The name that the scenario was logged under. */
  scenario: z.string(),
  /** The title of the topic that the field is in. Each trial of a scenario may have its own. */
  topic: z.string().optional(),
  /** The way to the field. An item of a list goes by its `id`, or else by its index. */
  path: z.array(z.string()),
  /** Absent where the field was. */
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});
/** One field of a logged scenario, set right afterwards. */
export type Correction = z.infer<typeof correctionSchema>;

type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What a path calls an item of a list. */
export const itemName = (item: unknown, index: number): string =>
  isFields(item) && typeof item.id === "string" ? item.id : String(index);

const LONGEST_VALUE = 120;

function shown(value: unknown): string {
  const brief = (one: unknown): unknown => (isFields(one) ? (one.id ?? one) : one);
  const text = JSON.stringify(Array.isArray(value) ? value.map(brief) : value) ?? "none";
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Such as `facts.pets/dog_name.accept: none → ["Pickles"]`. */
export function correctionText({ path, before, after }: Correction): string {
  if (path.length > 0) return `${path.join(".")}: ${shown(before)} → ${shown(after)}`;
  const [then, now] = [before, after].map((one) =>
    isFields(one) ? `${one.kind} "${one.name}"` : shown(one),
  );
  return `${then} → ${now}`;
}

/** The same, where several scenarios are in view. */
export const namedCorrection = (correction: Correction): string =>
  `${correction.scenario}: ${correctionText(correction)}`;
