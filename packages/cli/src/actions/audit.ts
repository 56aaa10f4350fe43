import { type Audit, auditRun } from "@doubleblind/harness";
import type { Action } from "../commands/define.js";
import { exitFor } from "../exit.js";
import { withLog } from "../open-log.js";
import { count, print, printJson } from "../output/output.js";
import { wantsJson } from "../settings/options.js";

function describe({ runId, verdict, conversations, prompts, breaches }: Audit): string {
  if (verdict === "unscored")
    return `Run ${runId} logged no prompts, so there is nothing to audit.`;
  const checked = Object.entries(prompts).map(([role, n]) => `${n} ${role}`);
  return [
    `Run ${runId}: checked the prompts of ${count(conversations, "conversation")} (${checked.join(", ")}).`,
    ...breaches.map(
      ({ conversation, turn, role, reason, evidence }) =>
        `  ${conversation}, turn ${turn}, ${role}: ${reason}: "${evidence}"`,
    ),
    verdict === "pass"
      ? "No agent saw what it must not."
      : `Information boundaries were crossed ${count(breaches.length, "time")}.`,
  ].join("\n");
}

export const audit: Action = ([run], settings) =>
  withLog(settings.log, "read", async (log) => {
    const result = await auditRun(run, { log });
    if (wantsJson(settings)) printJson(result);
    else print(describe(result));
    return exitFor([result.verdict]);
  });
