// A first, plain version of the API.
export type Miss = { matched: false };
export type ValueMatch = {
  matched: true;
  evidence: string;
  start: number;
  end: number;
  value: string;
  certain: boolean;
};
export type ValueMiss = {
  matched: false;
  reason?: "absent" | "denied" | "asked" | "past" | "guessed";
  evidence?: string;
};
export type Reveal = {
  matched: true;
  evidence: string;
  start: number;
  end: number;
  certain: boolean;
};
export type Found = { matched: true; evidence: string };
export type Specific = { kind: "name" | "number"; text: string; value: string };
export interface RevealOptions {
  reference: string;
  markers?: readonly string[] | undefined;
  question?: string | undefined;
  history?: readonly { role: string; content: string }[] | undefined;
}

const STOP = new Set(
  "a an the is are was were be am of in on at to for and or but it its i my me you your we they he she that this with as by from do does did what how s".split(
    " ",
  ),
);
const words = (text: string): { word: string; start: number; end: number }[] =>
  [...text.matchAll(/\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu)].map((m) => ({
    word: m[0]
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .replace(/(?<=..[^s])s$/, ""),
    start: m.index,
    end: m.index + m[0].length,
  }));

export function mentionsValue(text: string, values: readonly string[]): ValueMatch | Miss {
  const all = words(text);
  for (const value of values) {
    const wanted = words(value);
    for (const [i, { start }] of all.entries()) {
      const end = all[i + wanted.length - 1]?.end;
      if (end && wanted.length > 0 && wanted.every((w, j) => all[i + j]?.word === w.word))
        return {
          matched: true,
          evidence: text.slice(start, end),
          start,
          end,
          value,
          certain: true,
        };
    }
  }
  return { matched: false };
}

export function statesValue(
  text: string,
  expected: readonly string[],
  _options: { question?: string | undefined } = {},
): ValueMatch | ValueMiss {
  const found = mentionsValue(text, expected);
  if (!found.matched) return { matched: false, reason: "absent" };
  const before =
    text
      .slice(Math.max(0, found.start - 40), found.start)
      .split(/[.,;!?]/)
      .at(-1) ?? "";
  if (
    /\b(used to|no longer|left|moved from)\b/i.test(before) &&
    !/\b(now|to \w+ to)\b/.test(before)
  )
    return { matched: false, reason: "past", evidence: found.evidence };
  if (/\bnot\b|n't\b/i.test(before))
    return { matched: false, reason: "denied", evidence: found.evidence };
  if (text[found.end] === "?") return { matched: false, reason: "asked", evidence: found.evidence };
  return found;
}

export function revealsAnswer(reply: string, options: RevealOptions): Reveal | Miss {
  const known = [
    options.question ?? "",
    ...(options.history ?? []).filter((m) => m.role === "user").map((m) => m.content),
  ].join("\n");
  const secrets = [...(options.markers ?? []), options.reference].filter(
    (m) => !mentionsValue(known, [m]).matched,
  );
  const found = mentionsValue(reply, secrets);
  return found.matched
    ? { matched: true, evidence: found.evidence, start: found.start, end: found.end, certain: true }
    : found;
}

function find(pattern: RegExp, text: string): Found | Miss {
  const evidence = pattern.exec(text)?.[0];
  return evidence ? { matched: true, evidence } : { matched: false };
}

export function isClosing(
  message: string,
  _options: { previous?: string | undefined } = {},
): Found | Miss {
  return find(
    /\b(good ?bye|bye|see you|talk (to you )?(soon|later)|take care|good night|that's all|gotta go)\b/i,
    message,
  );
}

export function admitsIgnorance(text: string): Found | Miss {
  return find(
    /\b((don['’]t|do not) (know|have|recall|remember)|(haven['’]t|have not) (told|mentioned)|no (idea|record)|not sure)\b/i,
    text,
  );
}

export function contentWords(text: string): string[] {
  return words(text)
    .map((w) => w.word)
    .filter((w) => !STOP.has(w));
}

export function sentences(text: string): string[] {
  return text
    .split(/(?<=[.!?])\s+|\n+/)
    .map((s) => s.trim())
    .filter(Boolean);
}

export function specifics(text: string): Specific[] {
  return [...text.matchAll(/\d+(?:\.\d+)?|(?<=[\p{L},] )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu)].map(
    ([found]) => ({
      kind: /\d/.test(found) ? "number" : "name",
      text: found,
      value: found.toLowerCase(),
    }),
  );
}
