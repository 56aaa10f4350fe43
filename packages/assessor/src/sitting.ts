import {
  addUsage,
  type ChatMessage,
  InputError,
  type Reply,
  type Syllabus,
} from "@doubleblind/core";
import { guidanceFor } from "./evaluator/guidance.js";
import type { AssessedTurn, Evaluator, Interviewer, Progress, Work } from "./roles.js";

export interface Panel {
  evaluator: Evaluator;
  interviewer: Interviewer;
  trace: boolean;
}

export interface Terms {
  topic: Syllabus;
  maxTurns: number;
}

/** An assessment as it stands between two turns. */
export interface Sitting extends Terms {
  opening: string;
  history: readonly AssessedTurn[];
  criteria: Readonly<Record<string, Progress>>;
  /** The current portion, then those to come. Empty once the assessment has ended. */
  agenda: Syllabus["portions"];
}

interface Step {
  sitting: Sitting;
  reply: Reply;
}

function accountOf(panel: Panel, work: { evaluator?: Work; interviewer: Work }): Partial<Reply> {
  const roles = (["evaluator", "interviewer"] as const).filter((role) => work[role]);
  const model = work.evaluator?.model ?? work.interviewer.model;
  const usage = addUsage(work.evaluator?.usage, work.interviewer.usage);
  return {
    engines: roles.map((role) => panel[role].name),
    ...(model && { model }),
    ...(usage && { usage }),
    ...(panel.trace && {
      prompts: roles.flatMap((role) => {
        const messages = work[role]?.prompt?.();
        return messages ? [{ role, messages }] : [];
      }),
    }),
  };
}

function conversationOf({ opening, history }: Sitting, latest: string): ChatMessage[] {
  return [
    { role: "assistant", content: opening },
    ...history.flatMap(({ message, reply }): ChatMessage[] => [
      { role: "user", content: message },
      { role: "assistant", content: reply },
    ]),
    { role: "user", content: latest },
  ];
}

export async function beginSitting(
  panel: Panel,
  terms: Terms,
  signal: AbortSignal | undefined,
): Promise<Step> {
  const { title, prompt, portions } = terms.topic;
  const guidance = guidanceFor("open", "answer");
  const question = portions[0]?.question ?? prompt;
  const view = { title, prompt, question, guidance, conversation: [], signal };
  const said = await panel.interviewer.respond(view);
  const criteria = Object.fromEntries(
    portions.flatMap((portion) => portion.criteria.map(({ id }) => [id, "not_started"] as const)),
  );
  return {
    sitting: { ...terms, opening: said.reply, history: [], criteria, agenda: portions },
    reply: {
      reply: said.reply,
      state: { criteria: { ...criteria }, guidance: guidance.note, advance: false },
      ...accountOf(panel, { interviewer: said }),
    },
  };
}

export async function takeTurn(
  panel: Panel,
  sitting: Sitting,
  message: string,
  signal: AbortSignal | undefined,
): Promise<Step> {
  const { topic, opening, history, agenda } = sitting;
  const [portion, next] = agenda;
  if (!portion) throw new InputError("This assessment has ended. Start one in a new session.");

  const turnsLeft = sitting.maxTurns - history.length - 1;
  const evaluation = await panel.evaluator.evaluate({
    topic,
    portion,
    criteria: sitting.criteria,
    opening,
    history,
    message,
    turnsLeft,
    signal,
  });
  const { criteria, grade } = evaluation;
  const { step, cue, note } = evaluation.guidance;
  const complete = step === "close" || turnsLeft === 0 || (step === "advance" && !next);
  const advance = !complete && step === "advance";

  // The wall: the interviewer's view is built field by field, from public text and the guidance.
  const said = await panel.interviewer.respond({
    title: topic.title,
    prompt: topic.prompt,
    question: (advance && next ? next : portion).question,
    guidance: { step: complete ? "close" : step, cue, note },
    conversation: conversationOf(sitting, message),
    signal,
  });

  return {
    sitting: {
      ...sitting,
      criteria,
      history: [...history, { message, reply: said.reply, portion: portion.id, criteria }],
      agenda: complete ? [] : agenda.slice(advance ? 1 : 0),
    },
    reply: {
      reply: said.reply,
      state: { portion: portion.id, criteria: { ...criteria }, guidance: note, advance },
      ...(complete && { complete, grade }),
      ...accountOf(panel, { evaluator: evaluation, interviewer: said }),
    },
  };
}
