import type { Held, StoredFact } from "@doubleblind/core";
import {
  type Statement,
  StatementReader,
  type StoredText,
  type UserMessages,
} from "@doubleblind/questions/internal";

/** One memory, or one statement of a long one, over the whole conversation. */
export interface Entry extends StoredText {
  /** The whole memory that it was last part of. */
  stored: string;
  /** The target marks it as no longer true. */
  retired: boolean;
  /** Each state that it has had, oldest first. Copies that were held together each have their own. */
  spans: Held<StoredFact>[];
  since: number;
  /** Absent if it is in the last snapshot. */
  until?: number;
  confidence?: number;
}

export const isKept = ({ until }: { until?: number }): boolean => until === undefined;

export const isCurrent = (entry: Entry): boolean => isKept(entry) && !entry.retired;

const LONGEST_MESSAGE = 2000;
const LONGEST_LABEL = 60;

/** A summary is rewritten each turn, but most of its statements last. Each is read only once. */
export function entriesOf(
  facts: readonly Held<StoredFact>[],
  messages: UserMessages,
  file: (fact: StoredFact, statement?: Statement) => StoredText,
): Entry[] {
  const reader = new StatementReader();
  const entries: Entry[] = [];
  const byText = new Map<string, Entry[]>();
  // A message that was stored as it came, perhaps under a label, stays whole and is known for a copy.
  const isMessage = (text: string): boolean =>
    text.length <= LONGEST_MESSAGE &&
    messages
      .copiedMessages(text)
      .some(
        (turn) =>
          messages.isWholeMessage(text, turn) && text.length <= turn.message.length + LONGEST_LABEL,
      );

  function entryFor({ entry: fact, since }: Held<StoredFact>, statement?: Statement): Entry {
    const [text, retired] = [statement?.text ?? fact.value, fact.current === false];
    const alike = byText.get(text) ?? [];
    let entry = alike.find(
      (one) =>
        one.key === fact.key && one.heading === statement?.heading && one.retired === retired,
    );
    if (!entry) {
      entry = {
        ...file(fact, statement),
        stored: fact.value,
        retired,
        spans: [],
        since,
        until: since,
      };
      byText.set(text, [...alike, entry]);
      entries.push(entry);
    }
    return entry;
  }

  for (const held of facts) {
    const { entry: fact, since, until } = held;
    const statements = reader.read(fact.value);
    const parts = statements && !isMessage(fact.value) ? statements : [undefined];
    for (const entry of new Set(parts.map((part) => entryFor(held, part)))) {
      const last = entry.spans.at(-1);
      if (parts !== statements) entry.spans.push(held);
      else if (last?.until === since && last.entry.confidence === fact.confidence)
        last.until = until;
      else entry.spans.push({ entry: { ...fact, value: entry.text }, since, until });
      if (isKept(entry) && !isKept(held)) continue;
      entry.stored = fact.value;
      entry.confidence = fact.confidence;
      entry.until = until;
    }
  }
  return entries;
}
