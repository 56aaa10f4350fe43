import type { RunHeader } from "@doubleblind/core";
import { figure, percent, timestamp } from "../text/figures.js";
import { commitName, listedRubric } from "../text/wording.js";
import { runEntry } from "../views/run-entry.js";
import { dim, mark, Sheet, type Span, type TerminalOptions } from "./sheet.js";

function outcomeOf({ stopped, reported }: RunHeader): Span {
  if (!stopped) return { text: "unfinished", tone: "yellow" };
  if (stopped.reason !== "finished") return { text: `stopped: ${stopped.reason}`, tone: "yellow" };
  return reported ? mark(reported.verdict, reported.verdict) : "finished";
}

const rubricIn = (header: RunHeader): string => listedRubric(runEntry(header));

/** A log's runs, one a line, in the order given. */
export function terminalRuns(headers: readonly RunHeader[], options: TerminalOptions = {}): string {
  if (headers.length === 0) return "The log has no runs yet.\n";
  const sheet = new Sheet(options);
  const labelled = headers.some(({ settings }) => settings.label);
  const usual = headers.every((header) => rubricIn(header) === "default");
  sheet.table([
    [
      "Run",
      labelled ? "Label" : "",
      "Started",
      headers.some(({ settings }) => settings.git) ? "Commit" : "",
      "Verdict",
      "Passed",
      "Score",
      usual ? "" : "Rubric",
      "Voice",
      "Target",
    ].map(dim),
    ...headers.map((header) => {
      const { id, startedAt, settings, reported, conversations } = header;
      return [
        id,
        settings.label ?? "",
        timestamp(startedAt),
        commitName(settings.git),
        outcomeOf(header),
        `${reported ? figure(reported.verdicts.pass) : "–"}/${figure(conversations)}`,
        reported?.score === undefined ? "–" : percent(reported.score),
        usual ? "" : rubricIn(header),
        settings.voice,
        settings.target.name,
      ];
    }),
  ]);
  return sheet.toString();
}
