import { type Reply, replySchema } from "@doubleblind/core";

const WORDS = "excellent|satisfactory|needs improvement|unsatisfactory";
/** Markdown around the words. A quotation mark or `>` is not: it may be the student who said them. */
const DRESS = "[ \\t*_`]{0,8}";

const GRADE_LINE = new RegExp(
  [
    `(?:^[ \\t#-]{0,8}|(?<=[.!] ))${DRESS}(?:(?:final|overall) )?grade${DRESS}[:：=–—-]${DRESS}`,
    `(${WORDS}|[ESNU]|"[ESNU]"|\\[[ESNU]\\]|\\([ESNU]\\))${DRESS}`,
    `(?:[(:,–—-]${DRESS}(?:${WORDS}|[ESNU](?=\\)))${DRESS}\\)?${DRESS})?`,
    `(?:[.!]?${DRESS}$|(?:[.!,:–—-]${DRESS} |(?=\\())(.+)$)`,
  ].join(""),
  "gim",
);

const letterOf = ([, grade = ""]: RegExpMatchArray): string =>
  grade.replace(/^\W/, "").charAt(0).toUpperCase();

/** Takes the grade that `examinerPrompt` asks for out of a reply, however the model has dressed it. */
export function withGrade(answer: Reply): Reply {
  const text = answer.reply.trimEnd();
  const lines = [...text.matchAll(GRADE_LINE)];
  const last = lines.at(-1);
  if (!last) return answer;
  const remark = last[2] ?? "";
  const after = remark + text.slice(last.index + last[0].length);
  // An examiner that lists the scale, or asks on, has not given its grade.
  const isScale = new Set(lines.map(letterOf)).size > 1 || /^[ESNU]\b/.test(remark);
  if (after.includes("?") || (isScale && after !== "")) return answer;
  const rest = [text.slice(0, last.index), after].map((part) => part.trim()).filter(Boolean);
  const reply =
    rest
      .join("\n\n")
      .replace(/```\w*\s*```/, "")
      .trimEnd() || text;
  return replySchema.parse({ ...answer, reply, grade: letterOf(last), complete: true });
}
