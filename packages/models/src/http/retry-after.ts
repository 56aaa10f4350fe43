/** Response headers, by lower-case name. */
export type HttpHeaders = Readonly<Record<string, string | undefined>>;

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const AMOUNT = /(\d+(?:\.\d+)?) ?(ms|s|m|h)[a-z]*/g;

// As a field, such as Gemini's `"retryDelay": "44s"`, or in a sentence, such as "try again in 1m3s".
const STATED = new RegExp(
  String.raw`(?:retry_?(?:delay|after)"\s*:\s*"?|(?:retry|try again) (?:in|after) )((?:${AMOUNT.source} ?)+|\d+(?:\.\d+)?)`,
);

function waitIn(body: string): number {
  const stated = STATED.exec(body.toLowerCase().replaceAll("millisecond", "ms"))?.[1] ?? "";
  const amounts = [...stated.matchAll(AMOUNT)];
  if (amounts.length === 0) return Number.parseFloat(stated) * 1000;
  return amounts.reduce(
    (sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0),
    0,
  );
}

/** The wait that a server asks for: in a header, or else in the body. */
export function retryAfterMs(
  headers: HttpHeaders,
  body = "",
  now = Date.now(),
): number | undefined {
  const exact = Number.parseFloat(headers["retry-after-ms"] ?? "");
  const given = headers["retry-after"]?.trim() ?? "";
  const stated = /^\d+(\.\d+)?$/.test(given) ? Number(given) * 1000 : Date.parse(given) - now;
  const ms = [exact, stated, waitIn(body)].find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(0, ms);
}
