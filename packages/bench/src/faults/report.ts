import { markdownTable, share } from "../markdown.js";
import type { Outcome } from "./fault.js";
import type { Measurement } from "./measure.js";
import type { AuditedRow } from "./memory/trial.js";

function faultTable(outcomes: readonly Outcome[]): string {
  const rows = [...new Set(outcomes.map(({ fault }) => fault))].map((fault) => {
    const alarms = (showed: boolean): string => {
      const some = outcomes.filter((one) => one.fault === fault && one.showed === showed);
      return share(some.filter(({ alarm }) => alarm).length, some.length);
    };
    const check = `\`${fault.check}\`${fault.warns ? " (warns)" : ""}`;
    const blame = fault.blame ? `\`${fault.blame}\`` : "";
    const notes = (["unsure", "warned"] as const).flatMap((how) => {
      const { length } = outcomes.filter((one) => one.fault === fault && one.showed && one[how]);
      return length > 0 ? `${length} ${how}` : [];
    });
    const caught = [alarms(true), ...notes].join(", ");
    return [fault.name, check, blame, caught, alarms(false)];
  });
  return markdownTable(["fault", "check", "blame", "caught", "false alarms"], rows);
}

function auditTable(audited: readonly AuditedRow[]): string {
  const rows = [...new Set(audited.map(({ row }) => row.id))].map((id) => {
    const failed = (deserved: boolean): string => {
      const some = audited.filter((one) => one.row.id === id && one.deserved === deserved);
      return share(some.filter(({ row }) => row.status === "fail").length, some.length);
    };
    return [`\`${id}\``, failed(true), failed(false)];
  });
  return markdownTable(["check, clean companion", "real misses failed", "sound rows failed"], rows);
}

export function report({ outcomes, audited, cleanRuns }: Measurement): string {
  const parts = [faultTable(outcomes)];
  if (audited.length > 0) parts.push(auditTable(audited));
  if (cleanRuns.length > 0) {
    const failed = cleanRuns.filter((verdict) => verdict !== "pass").length;
    parts.push(`Clean ten-student runs that did not pass: ${share(failed, cleanRuns.length)}.`);
  }
  return parts.join("\n\n");
}
