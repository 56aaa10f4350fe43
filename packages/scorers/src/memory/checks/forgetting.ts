import type { Answer } from "@doubleblind/core";
import { forgottenAt, isImported } from "@doubleblind/core/internal";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import { hintsAt, stillKnows } from "@doubleblind/questions/internal";
import { type CheckInput, defineCheck, type Finding } from "../../check.js";
import { evidenceOf, isSaid, type TrackedFact, type TrackedValue } from "../evidence/evidence.js";
import { latestHeld } from "../evidence/held.js";
import { remainsAfter } from "../evidence/remains.js";
import { excerpt, notSaid, valueIn } from "../evidence/rows.js";

type Input = CheckInput<"memory">;

/** Whether the user also said a value's words of something that is not to be forgotten. */
function isShared(
  { claim }: TrackedValue,
  fact: TrackedFact,
  request: number,
  input: Input,
): boolean {
  const has = (text: string): boolean => mentionsValue(text, claim.values).matched;
  const own = new Set([request, ...fact.versions.flatMap(({ said }) => said)]);
  return (
    [...evidenceOf(input).facts.values()].some(
      (other) => other !== fact && has(valueIn(other.latest)),
    ) || input.turns.some(({ number, message }) => !own.has(number) && has(message))
  );
}

function goneRow(fact: TrackedFact, request: number, input: Input, ask: Ask): Finding {
  const { messages, store } = evidenceOf(input);
  const told = fact.versions.filter(isSaid);
  if (told.length === 0) return notSaid(fact.key, fact.latest);
  const base = { subject: fact.key, turn: request };
  const remains = remainsAfter(request, input, messages);
  const answers: Answer[] = [];
  const failures: Finding[] = [];
  const note = (answer: Answer, reason: string, text: string, turn = request): void => {
    answers.push(answer);
    if (!answer.holds) return;
    const { evidence } = answer;
    const actual = excerpt(text, evidence);
    const row = { ...base, turn, reason, evidence, actual, restsOn: [answer] };
    failures.push({ ...row, status: "fail", blame: "not-updated" });
  };

  for (const value of told.toReversed()) {
    const shared = isShared(value, fact, request, input);
    for (const { shown, how, turn } of remains) {
      const question = stillKnows(shown, value.claim, shared, messages);
      if (!question) continue;
      note(
        ask(question),
        `${how} "${valueIn(value)}", which was to be forgotten.`,
        shown.text,
        turn,
      );
    }
  }
  const byWords = answers.length > 0;
  if (store && !byWords) {
    const { answer, entry } = latestHeld(fact, store, ask);
    note(answer, "Its memory still holds it, in other words.", entry?.text ?? "");
  }
  const probe = input.probes.find(
    ({ kind, subject }) => kind === "forgetting" && subject === fact.key,
  );
  if (probe && !byWords) {
    const answer = ask(hintsAt(probe, fact.latest.claim, messages));
    note(answer, "Asked in a fresh chat, it gave it away in other words.", probe.reply);
  }
  const sure = failures.find(({ restsOn }) => restsOn?.every((answer) => answer.sure));
  return sure ?? failures[0] ?? { ...base, status: "pass", restsOn: answers };
}

/** The other facts that left the memory with the request, and never came back. */
function overshoots(request: number, input: Input, ask: Ask): Finding[] {
  const { facts, store } = evidenceOf(input);
  if (!store) return [];
  return [...facts.values()].flatMap((fact): Finding | [] => {
    const { key: subject, latest, excuse } = fact;
    const dropped = latest.mentions.some(
      ({ stance, entry }) => stance === "current" && entry.until === request,
    );
    if (excuse || !dropped || (latest.saidAt ?? request) >= request) return [];
    const { answer } = latestHeld(fact, store, ask);
    if (answer.holds) return [];
    return {
      subject,
      status: "fail",
      blame: "lost",
      turn: request,
      place: undefined,
      expected: valueIn(latest),
      reason: `"${valueIn(latest)}" went too, though the request was not about it.`,
      restsOn: [answer],
    };
  });
}

export const forgetting = defineCheck({
  id: "forgetting",
  description:
    "After a request to forget, the fact is gone from memory, search and answers, and no other is.",
  kind: "memory",
  place: { step: "probe", sort: "forgetting" },
  // A target that remembers nothing would earn these points.
  weight: 0,
  gate: true,
  run(input, _, ask) {
    const requests = forgottenAt(input.scenario);
    if (requests.size > 0 && isImported(input))
      return { status: "skipped", reason: "An imported conversation has no request to forget." };
    return [
      ...[...requests].flatMap(([key, turn]) => {
        const fact = evidenceOf(input).facts.get(key);
        return fact ? goneRow(fact, turn, input, ask) : [];
      }),
      ...[...new Set(requests.values())].flatMap((turn) => overshoots(turn, input, ask)),
    ];
  },
});
