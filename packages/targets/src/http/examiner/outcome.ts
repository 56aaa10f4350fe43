import type { AnyGrade, ChatRequest, Reply, Scale } from "@doubleblind/core";
import { onScale } from "@doubleblind/core/internal";
import { asBoolean, asNumber } from "../loose-values.js";
import { fits, isRecord } from "../paths.js";
import { lastAt } from "../reply/fields.js";
import type { Outcome } from "../schema.js";
import { asText } from "../templates.js";
import { type Examiner, mapped, unmapped } from "./mapping.js";
import type { UnfoundPaths } from "./unfound-paths.js";

const NO_GRADE_YET = /^(pending|in.?progress|ungraded|not.?graded|none|n\/a|tbd|false|-)$/i;

/** The JSON of one turn, and where in it the examiner says how the assessment stands. */
export interface Report {
  documents: readonly unknown[];
  paths: Outcome;
  /** Stands before the names of its fields in the target file. */
  prefix: "" | "state.";
}

/** What the target file makes of a grade. */
function inFile(given: AnyGrade, { grades = {}, marks }: Examiner): AnyGrade | undefined {
  const mark = asNumber(given);
  if (!marks || typeof mark !== "number") return mapped(given, grades);
  return (["E", "S", "N"] as const).find((grade) => mark >= marks[grade]) ?? "U";
}

/** Until the end, anything off the scale may be the examiner's way to say "not yet". */
function gradeOf(
  given: AnyGrade,
  isFinal: boolean,
  examiner: Examiner,
  scale?: Scale,
): AnyGrade | undefined {
  const grade = inFile(given, examiner);
  if (grade !== undefined) return grade;
  if (examiner.grades && !scale) return isFinal ? unmapped(given, "grades") : undefined;
  const known = onScale(given, { scale });
  if (known !== undefined) return scale ? given : known;
  if (!isFinal) return undefined;
  // Scoring names what is off the scale, and other cut-offs may yet place a mark.
  if (scale || /^-?\d/.test(String(given))) return given;
  return unmapped(given, "grades", " Map it there, or give the scenario the examiner's `scale`.");
}

function completeIn({ documents, paths: { complete } }: Report): unknown {
  if (isRecord(complete)) return documents.some((document) => fits(document, complete));
  return asBoolean(lastAt(documents, complete));
}

function lookForOutcome({ documents, paths, prefix }: Report, unfound: UnfoundPaths): void {
  const { complete, grade } = paths;
  if (grade) unfound.look(`${prefix}grade`, grade, documents);
  if (typeof complete === "string") unfound.look(`${prefix}complete`, complete, documents);
  for (const path of isRecord(complete) ? Object.keys(complete) : []) {
    unfound.look(`${prefix}complete.${path}`, path, documents);
  }
}

/** Whether the assessment is over and its grade, as far as the reports say. A later one wins. */
export function outcomeIn(
  reports: readonly Report[],
  { history = [], assessment }: ChatRequest,
  unfound: UnfoundPaths,
  examiner: Examiner = {},
): object {
  for (const report of reports) lookForOutcome(report, unfound);
  const complete = reports.map(completeIn).findLast((value) => value !== undefined);
  const isLastTurn = history.length + 1 === assessment?.maxTurns;
  if (complete === true || isLastTurn) unfound.end();

  const graded = reports.flatMap(({ documents, paths }): Pick<Reply, "grade" | "rawGrade">[] => {
    const value = lastAt(documents, paths.grade) ?? "";
    const given = typeof value === "number" ? value : asText(value).trim();
    if (given === "") return [];
    const isFinal = complete === true || (isLastTurn && !NO_GRADE_YET.test(String(given)));
    const grade = gradeOf(given, isFinal, examiner, assessment?.scale);
    if (grade === undefined) return [];
    return [{ grade, ...(assessment && grade !== given && { rawGrade: given }) }];
  });
  return { ...(complete !== undefined && { complete }), ...graded.at(-1) };
}
