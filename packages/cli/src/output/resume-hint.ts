import type { LogError, RunResult } from "@doubleblind/core";
import { flagOf, PROGRAM, quoted } from "../command-line.js";
import type { Destination } from "../settings/destinations.js";
import type { Settings } from "../settings/settings.js";
import { say } from "./output.js";

/** The log knows such a URL. Any other may hold a secret, so none is ever printed. */
const PLAIN_URL = /^https?:\/\/[^@?]*$/i;

/** The flags that `resume` takes and the log does not keep. A spent budget is left behind. */
const REPEATED = [
  ...(["log", "config", "target", "checks", "format", "out"] as const),
  ...(["concurrency", "timeout", "rateLimit", "targetRateLimit"] as const),
  ...(["baseUrl", "directorBaseUrl", "personaBaseUrl", "judgeBaseUrl"] as const),
  ...(["targetBaseUrl", "embeddingBaseUrl"] as const),
];

const LIMITS = ["maxCalls", "maxTokens", "maxCost"] as const;

export function commandFor(runId: string, { typed }: Settings): string {
  const flags = REPEATED.flatMap((name) =>
    [typed[name] ?? []]
      .flat()
      .map(String)
      .filter((value) => !PLAIN_URL.test(value))
      .map((value) => `${flagOf(name)} ${value.includes("://") ? "URL" : quoted(value)}`),
  );
  const reader = typeof typed.reader === "string" ? ["--reader", quoted(typed.reader)] : [];
  return [PROGRAM, "resume", runId, ...flags, ...reader, ...(typed.queue ? ["--queue"] : [])].join(
    " ",
  );
}

/** Says how to finish a run, if it has anything left to do. */
export function sayHowToResume(
  { runId, stopped, summary }: RunResult,
  settings: Settings,
  destinations: readonly Destination[],
): void {
  if ((!stopped && summary.verdicts.error === 0) || settings.log === ":memory:") return;
  // A report on the terminal has just given the cause.
  const told = destinations.some(({ format, file }) => format === "terminal" && !file);
  const cause = stopped
    ? (stopped.detail ?? "The run was stopped.")
    : "Some conversations ended in error.";
  const capped =
    stopped?.reason === "budget" &&
    LIMITS.some((name) => settings[name] !== undefined && settings.typed[name] === undefined);
  const first = capped ? `, raise any spent limit in ${settings.configFile}, then` : "";
  say(
    `${told ? "" : `${cause} `}Nothing is lost. To go on${first}:\n  ${commandFor(runId, settings)}`,
  );
}

/** Says how to finish the runs whose log failed under them. */
export function sayHowToRecover(commands: readonly string[], error: LogError): void {
  say(`error: ${error.message}\nWhat was logged is kept. To go on:\n  ${commands.join("\n  ")}`);
}
