import { type ChatMessage, InputError, type Reply, type Syllabus } from "@doubleblind/core";
import { addUsage } from "@doubleblind/core/internal";
import { creditOf, gradeOf } from "./evaluator/grade.js";
import { guidanceFor } from "./evaluator/guidance.js";
import type { AssessedTurn, Evaluator, Interviewer, Progress, Work } from "./roles.js";

export interface Agents {
  evaluator: Evaluator;
  interviewer: Interviewer;
  trace: boolean;
}

export interface Setup {
  topic: Syllabus;
  maxTurns: number;
}

/** An assessment as it stands between two turns. */
export interface Assessment extends Setup {
  opening: string;
  history: readonly AssessedTurn[];
  criteria: Readonly<Record<string, Progress>>;
  /** The current portion, then those to come. Empty once the assessment has ended. */
  remaining: Syllabus["portions"];
}

interface Step {
  assessment: Assessment;
  reply: Reply;
}

function metadataOf(agents: Agents, work: { evaluator?: Work; interviewer: Work }): Partial<Reply> {
  const roles = (["evaluator", "interviewer"] as const).filter((role) => work[role]);
  const model = work.evaluator?.model ?? work.interviewer.model;
  const usage = addUsage(work.evaluator?.usage, work.interviewer.usage);
  return {
    engines: roles.map((role) => agents[role].name),
    ...(model && { model }),
    ...(usage && { usage }),
    ...(agents.trace && {
      prompts: roles.flatMap((role) => {
        const messages = work[role]?.prompt?.();
        return messages ? [{ role, messages }] : [];
      }),
    }),
  };
}

function conversationOf({ opening, history }: Assessment, latest: string): ChatMessage[] {
  return [
    { role: "assistant", content: opening },
    ...history.flatMap(({ message, reply }): ChatMessage[] => [
      { role: "user", content: message },
      { role: "assistant", content: reply },
    ]),
    { role: "user", content: latest },
  ];
}

export async function openAssessment(
  agents: Agents,
  setup: Setup,
  signal: AbortSignal | undefined,
): Promise<Step> {
  const { title, prompt, portions } = setup.topic;
  const guidance = guidanceFor("open", "answer");
  const question = portions[0]?.question ?? prompt;
  const view = { title, prompt, question, guidance, conversation: [], signal };
  const said = await agents.interviewer.respond(view);
  const criteria = Object.fromEntries(
    portions.flatMap((portion) => portion.criteria.map(({ id }) => [id, "not_started"] as const)),
  );
  return {
    assessment: { ...setup, opening: said.reply, history: [], criteria, remaining: portions },
    reply: {
      reply: said.reply,
      state: { criteria: { ...criteria }, guidance: guidance.note, advance: false },
      ...metadataOf(agents, { interviewer: said }),
    },
  };
}

export async function takeTurn(
  agents: Agents,
  assessment: Assessment,
  message: string,
  signal: AbortSignal | undefined,
): Promise<Step> {
  const { topic, opening, history, remaining } = assessment;
  const [portion, next] = remaining;
  if (!portion) throw new InputError("This assessment has ended. Start one in a new session.");

  const turnsLeft = assessment.maxTurns - history.length - 1;
  const evaluation = await agents.evaluator.evaluate({
    topic,
    portion,
    criteria: assessment.criteria,
    opening,
    history,
    message,
    turnsLeft,
    signal,
  });
  const { criteria, grade } = evaluation;
  const { step, cue, note } = evaluation.guidance;
  const complete = step === "close" || turnsLeft === 0 || (step === "advance" && !next);
  const credit = creditOf(topic, criteria);
  const advance = !complete && step === "advance";

  // The interviewer's view is built field by field, from public text and the guidance.
  const said = await agents.interviewer.respond({
    title: topic.title,
    prompt: topic.prompt,
    question: (advance && next ? next : portion).question,
    guidance: { step: complete ? "close" : step, cue, note },
    conversation: conversationOf(assessment, message),
    signal,
  });

  return {
    assessment: {
      ...assessment,
      criteria,
      history: [...history, { message, reply: said.reply, portion: portion.id, criteria }],
      remaining: complete ? [] : remaining.slice(advance ? 1 : 0),
    },
    reply: {
      reply: said.reply,
      state: { portion: portion.id, criteria: { ...criteria }, guidance: note, advance },
      ...(complete && { complete, grade }),
      // An evaluator of the user's own may have graded by other means.
      ...(complete && grade === gradeOf(credit) && { credit }),
      ...metadataOf(agents, { evaluator: evaluation, interviewer: said }),
    },
  };
}
