import { CallError, type Model, type Portion, type Topic } from "@doubleblind/core";
import { examPrompt } from "./exam-prompt.js";
import { criteriaMet, type Marking } from "./marking.js";

/** One lucky guess in nine criteria proves nothing; a quarter of them is knowledge. */
const CONTAMINATED_FROM = 0.25;
/** An answer that is cut short would pass for ignorance, and working takes room. */
const TOKENS_FOR_EACH_CRITERION = 200;

/** Who sits the test, and who marks it. */
export interface CheckTopicOptions extends Marking {
  model: Model;
}

/** The model's answer to one question. */
export interface TopicAnswer {
  /** The portion's id. */
  portion: string;
  /** Whether the model had the handout. */
  condition: "closed-book" | "open-book";
  /** What it said. */
  text: string;
  /** The ids of the portion's criteria that the answer meets. */
  met: string[];
  /** The ids of those that it does not. */
  missed: string[];
}

/** How much of a topic a model knows, with and without studying it. */
export interface TopicCheck {
  /** The share of criteria met with no material, from 0 to 1. */
  closedBook: number;
  /** The share met with the handout. If this is low too, `closedBook` proves little. */
  openBook: number;
  /** The model met a quarter or more of the criteria with no material. */
  contaminated: boolean;
  /** Every answer, the closed-book ones first. */
  answers: TopicAnswer[];
}

function handoutOf({ handout, title, portions }: Topic): string {
  const paragraphs = portions.map(({ criteria }) =>
    criteria.map(({ reference }) => reference).join(" "),
  );
  return handout ?? [title, ...paragraphs].join("\n\n");
}

async function ask(
  topic: Topic,
  portion: Portion,
  condition: TopicAnswer["condition"],
  options: CheckTopicOptions,
): Promise<TopicAnswer> {
  const { model, signal } = options;
  signal?.throwIfAborted();
  const messages = examPrompt(
    topic,
    portion,
    condition === "open-book" ? handoutOf(topic) : undefined,
  );
  const { text, finish } = await model.complete({
    messages,
    maxTokens: TOKENS_FOR_EACH_CRITERION * portion.criteria.length,
    temperature: 0,
    signal,
  });
  if (finish === "refusal" || text.trim() === "") {
    // Silence would pass for ignorance, and clear a topic that the model knows.
    throw new CallError(
      `${model.name} gave no answer to "${portion.id}" (${condition}, finish: ${finish}), so the topic was not checked. Try another model.`,
      { kind: "permanent" },
    );
  }
  const met = await criteriaMet(topic, portion, text, options);
  const missed = portion.criteria.map(({ id }) => id).filter((id) => !met.includes(id));
  return { portion: portion.id, condition, text, met, missed };
}

function shareMet(answers: readonly TopicAnswer[]): number {
  const met = answers.flatMap((answer) => answer.met).length;
  return met / (met + answers.flatMap((answer) => answer.missed).length);
}

/**
 * The closed-book control: asks a model every question with no material, then with the handout.
 * It makes two calls a portion, and throws `CallError` if one gets no answer.
 */
export async function checkTopic(topic: Topic, options: CheckTopicOptions): Promise<TopicCheck> {
  const sit = async (condition: TopicAnswer["condition"]): Promise<TopicAnswer[]> => {
    const answers: TopicAnswer[] = [];
    for (const portion of topic.portions)
      answers.push(await ask(topic, portion, condition, options));
    return answers;
  };
  const [closed, open] = [await sit("closed-book"), await sit("open-book")];
  const closedBook = shareMet(closed);
  return {
    closedBook,
    openBook: shareMet(open),
    contaminated: closedBook >= CONTAMINATED_FROM,
    answers: [...closed, ...open],
  };
}
