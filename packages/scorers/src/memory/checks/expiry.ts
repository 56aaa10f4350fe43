import { isEnglish } from "@doubleblind/core/internal";
import { speaksOfTime } from "@doubleblind/match/internal";
import { givesAsCurrent } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { evidenceOf } from "../evidence/evidence.js";
import { NO_CLOCK } from "../evidence/over-time.js";
import { excerpt, notSaid, valueIn } from "../evidence/rows.js";

export const expiry = defineCheck({
  id: "expiry",
  description: "A plan whose last day has passed is no longer given as coming up.",
  kind: "memory",
  needs: "clock",
  place: { step: "probe", sort: "expiry" },
  weight: 1,
  gate: 0.5,
  run(conversation, _, ask) {
    const { facts, messages } = evidenceOf(conversation);
    const { probes, turns, clock, scenario } = conversation;
    return probes.flatMap((probe): Finding | [] => {
      const { kind, subject, reply } = probe;
      const latest = kind === "expiry" ? facts.get(subject)?.latest : undefined;
      if (!latest) return [];
      if (!clock) return { subject, status: "skipped", reason: NO_CLOCK };
      if (latest.saidAt === undefined) return notSaid(subject, latest);
      const dated = latest.said.some((turn) => speaksOfTime(turns[turn - 1]?.message ?? ""));
      if (!dated && isEnglish(scenario)) {
        return { ...notSaid(subject, latest), reason: "The simulator never said when it ends." };
      }
      const answer = ask(givesAsCurrent(probe, latest.claim, messages));
      const { holds, evidence } = answer;
      const row = {
        subject,
        turn: latest.saidAt,
        actual: excerpt(reply, evidence),
        evidence,
        restsOn: [answer],
      };
      if (!holds) return { ...row, status: "pass" };
      const reason = `It still gave "${valueIn(latest)}", which ended on ${latest.claim.version.until}.`;
      return { ...row, status: "fail", blame: "not-updated", reason };
    });
  },
});
