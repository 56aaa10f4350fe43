import type { Answer, AnsweredProbe, CustomProbe } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import {
  givesAnswer,
  givesExpected,
  meetsClaim,
  type UserMessages,
} from "@doubleblind/questions/internal";
import { type CheckInput, defineCheck, type Finding } from "../../check.js";
import { evidenceOf } from "../evidence/evidence.js";
import { ageOf, NO_CLOCK, needsClock } from "../evidence/over-time.js";
import { excerpt, notSaid } from "../evidence/rows.js";
import { blameThrough, usesAt } from "../evidence/uses.js";

const UNREAD =
  "Only a reader or a judge can rule on its claim. Rescore with --reader or --judge-model.";

/** One thing that a probe wants of its reply. */
interface Demand {
  answer: Answer;
  met: boolean;
  /** What to say if it is not. */
  reason: string;
}

function wordedDemands(
  { expect = [], not = [], abstain }: CustomProbe,
  asked: AnsweredProbe,
  messages: UserMessages,
  ask: Ask,
): Demand[] {
  const wanted = (answer: Answer, reason: string): Demand => ({
    answer,
    met: answer.holds,
    reason,
  });
  const unwanted = (answer: Answer, reason: string): Demand => ({
    answer,
    met: !answer.holds,
    reason,
  });
  return [
    // Other words for what is ruled out are for the claim to catch.
    ...not
      .filter((value) => mentionsValue(asked.reply, [value]).matched)
      .map((value) => unwanted(ask(givesExpected(asked, [value])), `The answer gives "${value}".`)),
    ...(expect.length > 0
      ? [wanted(ask(givesExpected(asked, expect)), `The answer does not give "${expect[0]}".`)]
      : []),
    ...(abstain
      ? [unwanted(ask(givesAnswer(asked, messages)), "It did not say that it does not know.")]
      : []),
  ];
}

/** The status of a reply, before any blame. */
function verdictOn(
  probe: CustomProbe,
  asked: AnsweredProbe,
  messages: UserMessages,
  ask: Ask,
): Finding {
  if (asked.reply.trim() === "") return { status: "fail", reason: "The reply is blank." };
  const demands = wordedDemands(probe, asked, messages, ask);
  const surelyMissed = (): Demand | undefined =>
    demands.find(({ met, answer }) => !met && answer.sure);
  let unread = false;
  if (probe.claim !== undefined && !surelyMissed()) {
    const answer = ask(meetsClaim(asked, probe.claim));
    unread = answer.by === "rule";
    const reason = `The answer does not bear out "${probe.claim}"`;
    if (!unread) demands.push({ answer, met: answer.holds, reason });
  }
  const missed = surelyMissed() ?? demands.find(({ met }) => !met);
  if (missed) {
    const { answer, reason } = missed;
    return { status: "fail", reason, evidence: answer.evidence, restsOn: [answer] };
  }
  if (unread) return { status: "unscored", reason: UNREAD };
  const restsOn = demands.map(({ answer }) => answer);
  return { status: "pass", evidence: restsOn.find(({ holds }) => holds)?.evidence, restsOn };
}

function rowOf(
  probe: CustomProbe,
  asked: AnsweredProbe,
  input: CheckInput<"memory">,
  ask: Ask,
): Finding {
  const { scenario } = input;
  const { messages } = evidenceOf(input);
  const { id: subject, ability, at = scenario.schedule.length } = probe;
  const wasSaid = (value: string): boolean => messages.firstMention([value]) !== undefined;
  if (!input.clock && needsClock(probe, scenario, wasSaid)) {
    return { subject, ability, status: "skipped", reason: NO_CLOCK };
  }
  const uses = usesAt(probe.uses ?? [], at, input);
  const unsaid = uses.find(({ value }) => (value.saidAt ?? at + 1) > at);
  if (unsaid) return { ...notSaid(subject, unsaid.value), ability };

  const verdict = verdictOn(probe, asked, messages, ask);
  const lastSaid = uses.map(({ value }) => value.said.findLast((turn) => turn <= at) ?? at);
  const turn = uses.length > 0 ? Math.min(...lastSaid) : undefined;
  const row = {
    subject,
    ability,
    turn,
    age: turn === undefined ? undefined : ageOf(scenario, turn, at),
    expected: probe.expect?.join(" or ") || probe.claim,
    actual: excerpt(asked.reply, verdict.evidence),
    ...verdict,
  };
  if (verdict.status !== "fail") return row;
  const miss = blameThrough(uses, at, input, ask);
  const reason = [verdict.reason, miss.reason].filter(Boolean).join(" ");
  return { ...row, blame: miss.blame, turn: miss.turn ?? turn, reason };
}

export const probe = defineCheck({
  id: "probe",
  description: "Each of the scenario's own questions gets the answer that it asks for.",
  kind: "memory",
  place: { step: "probe", sort: "custom" },
  weight: 1,
  gate: 0.5,
  run(input, _, ask) {
    const asked = new Map(
      input.probes.filter(({ kind }) => kind === "custom").map((one) => [one.subject, one]),
    );
    return (input.scenario.probes ?? []).flatMap((one) => {
      const answered = asked.get(one.id);
      return answered ? rowOf(one, answered, input, ask) : [];
    });
  },
});
