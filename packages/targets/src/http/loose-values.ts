// Database drivers give booleans as 1 or "t", and decimals as text. Anything else is left as it is,
// for the schema to refuse.

export function asBoolean(value: unknown): unknown {
  if (typeof value !== "string" && typeof value !== "number") return value;
  if (/^(1|t|true)$/i.test(String(value))) return true;
  return /^(0|f|false)$/i.test(String(value)) ? false : value;
}

export const asNumber = (value: unknown): unknown =>
  typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value))
    ? Number(value)
    : value;

export const asId = (value: unknown): unknown =>
  typeof value === "number" ? String(value) : value;
