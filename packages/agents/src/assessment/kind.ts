import {
  type AssessmentRequest,
  type AssessmentScenario,
  syllabusOf,
  type Topic,
} from "@doubleblind/core";
import { type AssessmentDefinition, deriveSeed, withTwins } from "@doubleblind/core/internal";
import type { Simulation, TrialContext, Underway } from "../kind.js";
import type { Step } from "../steps.js";
import { auditAssessment } from "./audit.js";
import { enrol } from "./enrol.js";
import { everydayMarkers } from "./everyday-markers.js";
import { recovery } from "./recovery.js";
import { studentCue } from "./student-cue.js";

export async function topicOf(
  { topic }: Pick<AssessmentDefinition, "topic">,
  { seed, trial, generateTopic }: TrialContext,
): Promise<Topic> {
  if (!("generate" in topic)) return topic;
  const { fresh, seed: first = seed, ...options } = topic.generate;
  return generateTopic({ ...options, seed: fresh && trial > 1 ? deriveSeed(first, trial) : first });
}

type Terms = Pick<AssessmentRequest, "topic" | "maxTurns" | "scale">;

export const termsOf = ({ topic, turns, scale }: AssessmentScenario): Terms => ({
  topic: syllabusOf(topic),
  maxTurns: turns,
  ...(scale && { scale }),
});

function nextStep({ plan, attempt, compositions }: Underway<AssessmentScenario>): Step {
  if (!attempt.opening) return { do: "open-assessment", ...termsOf(plan.scenario) };
  const last = attempt.turns.at(-1);
  if (last?.complete || attempt.turns.length >= plan.scenario.turns) return { do: "finish" };

  const composition = compositions[attempt.turns.length];
  // A logged answer is only good for the question that it answered.
  if (composition && composition.answers !== (last ?? attempt.opening).reply) {
    return { do: "discard-messages" };
  }
  return composition?.message === undefined ? { do: "draft" } : { do: "send" };
}

export const assessment: Simulation<AssessmentScenario, AssessmentDefinition> = {
  async plan(definition, context) {
    const topic = await topicOf(definition, context);
    const enrolled = definition.students.map((student) => enrol(student, topic));
    const students = withTwins(enrolled, definition.variants);
    return { scenario: { ...definition, topic, students } };
  },
  variesByTrial: ({ topic }) => "generate" in topic && topic.generate.fresh === true,
  warnings: ({ topic }) =>
    "generate" in topic
      ? []
      : everydayMarkers(topic).map(({ path, message }) => ({ path: ["topic", ...path], message })),
  // The examiner may end it after one answer, and its opening question is a call too.
  size: ({ scenario: { turns } }) => ({
    messages: turns,
    calls: { persona: [1, turns], target: [2, turns + 1] },
  }),
  nextStep,
  cue({ plan: { id, scenario, student, seed }, attempt: { opening, turns } }, ask) {
    if (!student) throw new Error(`Conversation ${id} has no student.`);
    return studentCue({ scenario, student, opening: opening?.reply ?? "", turns, seed }, ask);
  },
  briefing: ({ plan, attempt }) => ({
    assessment: { ...termsOf(plan.scenario), opening: attempt.opening?.reply ?? "" },
  }),
  recovery,
  audit: auditAssessment,
};
