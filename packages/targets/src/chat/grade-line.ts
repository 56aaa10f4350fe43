import { type Reply, replySchema, type Scale } from "@doubleblind/core";

/** Markdown around the words. A quotation mark or `>` is not: it may be the student who said them. */
const DRESS = "[ \\t*_`]{0,8}";
const WORDS = "excellent|satisfactory|needs improvement|unsatisfactory";
const MARK = String.raw`-?\d+(?:\.\d+|,\d\d?\b)?(?: ?%| ?(?:/|out of) ?\d+)?`;

/** How the grades of one scale are written. */
interface Notation {
  /** Its groups are the grade, and any remark after it. */
  line: RegExp;
  /** A remark that goes on to another grade. */
  listing: RegExp;
  read(grade: string): string | number;
}

/** `gloss` may follow the grade, and says it again. */
const lineOf = (grade: string, gloss = ""): RegExp =>
  new RegExp(
    [
      `(?:^[ \\t#-]{0,8}|(?<=[.!] ))${DRESS}(?:(?:final|overall) )?grade${DRESS}[:：=–—-]${DRESS}`,
      `["[(]?(${grade})["\\])]?${DRESS}${gloss}`,
      `(?:[.!]?${DRESS}$|(?:[.!,:–—-]${DRESS} |(?=\\())(.+)$)`,
    ].join(""),
    "gim",
  );

const DEFAULT: Notation = {
  line: lineOf(
    `${WORDS}|[ESNU]`,
    `(?:[(:,–—-]${DRESS}(?:${WORDS}|[ESNU](?=\\)))${DRESS}\\)?${DRESS})?`,
  ),
  listing: /^[ESNU]\b/,
  read: (grade) => grade.charAt(0).toUpperCase(),
};

/** A letter or a mark that is off the scale is still the examiner's grade, and is logged. */
function notationOf(scale: Scale): Notation {
  const names = (Array.isArray(scale) ? scale : [])
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const grade = [...names, MARK, "[A-Z][+-]?"].join("|");
  return {
    line: lineOf(grade),
    listing: new RegExp(`^(?:${grade})(?:,| or |\\.?$)`, "i"),
    read: (given) => (String(Number(given)) === given ? Number(given) : given),
  };
}

/** Takes the grade that `examinerPrompt` asks for out of a reply, however the model has dressed it. */
export function withGrade(answer: Reply, scale?: Scale): Reply {
  const { line, listing, read } = scale ? notationOf(scale) : DEFAULT;
  const gradeIn = ([, grade = ""]: RegExpMatchArray): string | number => read(grade);
  const text = answer.reply.trimEnd();
  const lines = [...text.matchAll(line)];
  const last = lines.at(-1);
  if (!last) return answer;
  const remark = last[2] ?? "";
  const after = remark + text.slice(last.index + last[0].length);
  // An examiner that lists the scale, or asks on, has not given its grade.
  const isScale = new Set(lines.map(gradeIn)).size > 1 || listing.test(remark);
  if (after.includes("?") || (isScale && after !== "")) return answer;
  const rest = [text.slice(0, last.index), after].map((part) => part.trim()).filter(Boolean);
  const reply =
    rest
      .join("\n\n")
      .replace(/```\w*\s*```/, "")
      .trimEnd() || text;
  return replySchema.parse({ ...answer, reply, grade: gradeIn(last), complete: true });
}
