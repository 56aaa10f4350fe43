import {
  type Answerer,
  CallError,
  type Criterion,
  type Log,
  type Model,
  type Portion,
  type StoredEvent,
  type Topic,
} from "@doubleblind/core";
import { mentionsValue, revealsAnswer } from "@doubleblind/match";
import type { RuledQuestion } from "@doubleblind/questions";
import {
  conveysReference,
  inRounds,
  LoggedJudge,
  LoggedReader,
} from "@doubleblind/questions/internal";

/** Who recognises a right answer in other words. With neither, only its words are matched. */
export interface Marking {
  /** An entailment model, from `@doubleblind/reader`. */
  reader?: Answerer | undefined;
  /** Rules on what is still unsure. */
  judge?: Model | undefined;
  signal?: AbortSignal | undefined;
}

/** The control belongs to no run, so its answers are kept only while one text is marked. */
function scratchLog(): Pick<Log, "read" | "append"> {
  const streams = new Map<string, StoredEvent[]>();
  return {
    read: async (stream) => streams.get(stream) ?? [],
    async append(stream, seq, events) {
      const stored = events.map((event, index) => ({ ...event, stream, seq: seq + index + 1 }));
      streams.set(stream, [...(streams.get(stream) ?? []), ...stored]);
    },
  };
}

function meets(
  topic: Topic,
  { question }: Portion,
  criterion: Criterion,
  text: string,
): RuledQuestion {
  const { reference, markers } = criterion;
  const asked = conveysReference({
    topic,
    criterion,
    answers: markers,
    said: [text],
    ownWords: true,
    knew: false,
    bluffing: false,
  });
  if (markers.length === 0) {
    const holds = revealsAnswer(text, { reference, question }).matched;
    return { ...asked, rule: { holds, sure: holds && text.includes(reference) } };
  }
  // A marker counts even as a guess: what a model can guess tests nothing either.
  const holds = mentionsValue(text, markers).matched;
  // A generated marker is an invented name or a number, and no other words can stand for it.
  const invented = topic.generator?.version === 2 && topic.generator.model === undefined;
  return { ...asked, rule: { holds, sure: holds || invented } };
}

/** The ids of the portion's criteria that an answer meets. */
export async function criteriaMet(
  topic: Topic,
  portion: Portion,
  text: string,
  { reader, judge, signal }: Marking,
): Promise<string[]> {
  const questions = portion.criteria.map((each) => ({
    id: each.id,
    asked: meets(topic, portion, each, text),
  }));
  if (!reader && !judge)
    return questions.filter(({ asked }) => asked.rule.holds).map(({ id }) => id);

  const log = scratchLog();
  let failure: string | undefined;
  const onFailure = (cause: string): void => {
    failure = cause;
  };
  const met = await inRounds(
    {
      reader: reader && new LoggedReader({ log, name: reader.name, answerer: reader, signal }),
      judge: judge && new LoggedJudge({ log, name: judge.name, model: judge, signal, onFailure }),
    },
    (round) => questions.filter(({ asked }) => round.asker("auto")(asked).holds),
  );
  signal?.throwIfAborted();
  if (failure === undefined) return met.map(({ id }) => id);
  // Going on without the judge would clear a topic that the model knows in other words.
  throw new CallError(`The judge failed, so the topic was not checked: ${failure}`, {
    kind: "permanent",
  });
}
