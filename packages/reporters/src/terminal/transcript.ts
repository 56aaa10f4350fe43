import type { ConversationDetail } from "@doubleblind/core";
import { type CheckResult, type Composition, renderPrompt, type Turn } from "@doubleblind/core";
import { gateLabel, totalOf } from "../digest/outcome.js";
import { placeChecks } from "../digest/placement.js";
import { criteriaNote, probesAt, turnNotes } from "../digest/turn-notes.js";
import { presentationOf } from "../kinds.js";
import { strangerLines } from "../memory/stranger.js";
import { plural } from "../text/figures.js";
import { clip } from "../text/printable.js";
import { basisOf, checkLine, checkName, conversationName, HANGS, joined } from "../text/wording.js";
import { quizOf } from "../tutoring/quiz.js";
import { bold, dim, mark, Sheet, type Span, type TerminalOptions } from "./sheet.js";

/** How a transcript is printed. */
export interface TranscriptOptions extends TerminalOptions {
  /** Adds exactly what each agent was shown. */
  prompts?: boolean;
}

export type Row = [label: Span, text: Span];

const LABEL_WIDTH = 9;
const LONGEST_RESULT = 300;
export const aside = (label: string, text: string): Row => [
  dim(label.padEnd(LABEL_WIDTH)),
  dim(text),
];
export const speech = (label: string, text: string): Row => [
  { text: label.padEnd(LABEL_WIDTH), tone: "cyan" },
  text,
];

const nameOf = (row: CheckResult): string =>
  joined([checkName(row), basisOf(row) && `[${basisOf(row)}]`], " ");

function checkRows(checks: readonly CheckResult[] = []): Row[] {
  const passed = checks.filter(({ status }) => status === "pass");
  const skipped = checks.filter(({ status, blame }) => status === "skipped" && !blame);
  const listed = (rows: CheckResult[]): string => [...new Set(rows.map(nameOf))].join(", ");
  const label = (status: CheckResult["status"]): Span =>
    mark(status, status.padEnd(LABEL_WIDTH - 2));
  const rows = checks
    .filter((check) => !passed.includes(check) && !skipped.includes(check))
    .map((check): Row => [label(check.status), checkLine(check)]);
  if (passed.length > 0) rows.push([label("pass"), dim(listed(passed))]);
  if (skipped.length > 0) rows.push([label("skipped"), dim(listed(skipped))]);
  return rows;
}

function draftRows({ nudge, rejected, objections = [] }: Composition): Row[] {
  return [
    ...(nudge ? [aside("nudge", nudge)] : []),
    ...rejected.flatMap((draft) => [
      aside("rejected", `${draft.role}: ${draft.text}`),
      ...draft.objections.map(({ guard, reason }) => aside("", `↳ ${guard}: ${reason}`)),
    ]),
    ...objections.map(({ guard, reason }) => aside("objection", `${guard}: ${reason}`)),
  ];
}

function promptRows({ shown }: Composition): Row[] {
  return shown.flatMap(({ role: agent, prompt }) =>
    renderPrompt(prompt).map(({ role, content }) =>
      aside("shown", `[${agent}, ${role}]\n${content}`),
    ),
  );
}

const answerRows = ({ reply, thinking }: Pick<Turn, "reply" | "thinking">): Row[] => [
  ...(thinking ? [aside("thinking", thinking)] : []),
  speech("target", reply || "(blank)"),
];

export function replyRows({ toolCalls = [], state, grade, ...answer }: Turn): Row[] {
  const criteria = criteriaNote(state);
  return [
    ...toolCalls.flatMap(({ name, arguments: given, result }) => [
      aside("tool", `${name} ${JSON.stringify(given ?? {})}`),
      ...(result === undefined
        ? []
        : [aside("", `↳ ${clip(JSON.stringify(result), LONGEST_RESULT)}`)]),
    ]),
    ...(state?.guidance ? [aside("guidance", state.guidance)] : []),
    ...answerRows(answer),
    ...(criteria ? [aside("criteria", criteria)] : []),
    ...(grade === undefined ? [] : [aside("grade", String(grade))]),
  ];
}

/** One conversation, with its nudges, rejected drafts and probes, and each check at its turn. */
export function terminalTranscript(
  { conversation, result }: ConversationDetail,
  options: TranscriptOptions = {},
): string {
  const sheet = new Sheet(options);
  const { scenario, opening, turns, unanswered, probes, searches, origin } = conversation;
  const placed = placeChecks(result.checks, conversation);
  const { speaker, preface } = presentationOf(result);
  const making = (composition: Composition): Row[] => [
    ...(options.prompts ? promptRows(composition) : []),
    ...draftRows(composition),
    ...(composition.message === undefined ? [] : [speech(speaker, composition.message)]),
  ];
  const section = (title: string, rows: readonly Row[]): void => {
    if (rows.length === 0) return;
    sheet.heading(title);
    sheet.table(rows);
  };

  const quiz = (when: string): void =>
    section(
      `Quiz ${when} the lesson, out of the tutor's hearing`,
      quizOf(conversation)
        .filter((answer) => answer.when === when)
        .flatMap((answer) => [speech("question", answer.question), ...making(answer)]),
    );

  sheet.table([[bold(conversationName(result)), dim(`${result.id} · seed ${result.seed}`)]]);
  if (result.attempts > 1) sheet.text(dim(`The last of ${result.attempts} attempts.`));
  if (origin) {
    const diverged = origin.divergedAt && `the replies diverge at turn ${origin.divergedAt}`;
    sheet.text(
      dim(joined([`Takes ${plural(origin.turns, "turn")} from ${origin.id}`, diverged], "; ")),
    );
  }
  const probeRows = (at?: number): Row[] =>
    probesAt(probes, at).flatMap(([index, { kind, question, ...answer }]) => [
      speech(kind === "isolation" ? "stranger" : speaker, question),
      ...answerRows(answer),
      ...checkRows(placed.probes[index]),
    ]);
  for (const line of preface?.(scenario, conversation) ?? []) sheet.text(dim(line));
  quiz("before");
  if (opening) section("Opening", [speech("target", opening), ...checkRows(placed.opening)]);
  turns.forEach((turn, index) => {
    const title = joined([`Turn ${turn.number}`, turnNotes(turn, turns[index - 1])]);
    section(title, [...making(turn), ...replyRows(turn), ...checkRows(placed.turns[index])]);
    section(`Probes after turn ${turn.number}, each in a fresh session`, probeRows(turn.number));
  });
  if (unanswered) section(`Turn ${turns.length + 1} · not answered`, making(unanswered));
  quiz("after");
  section(
    "Searches",
    searches.flatMap(({ query, results }, index) => [
      speech("query", query),
      ...(results ?? []).map(({ text, score }) => aside(score?.toFixed(2) ?? "hit", text)),
      ...(results?.length ? [] : [aside("", results ? "no results" : "search is not offered")]),
      ...checkRows(placed.searches[index]),
    ]),
  );
  section("Probes, each in a fresh session", probeRows());
  section(
    "What a new user was shown",
    strangerLines(conversation).map((line) => aside("", line)),
  );
  section("The whole conversation", checkRows(placed.rest));
  sheet.blank();
  sheet.table([
    [mark(result.verdict, result.verdict), bold(joined([totalOf(result), gateLabel(result)]))],
  ]);
  if (result.reason) sheet.text(result.reason, 2);
  if (result.hangsOnUnsure) sheet.text(HANGS, 2);
  return sheet.toString();
}
