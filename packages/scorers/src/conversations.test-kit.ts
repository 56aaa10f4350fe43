import type {
  Conversation,
  Held,
  Memory,
  MemoryHistory,
  MemoryScenario,
  Scenario,
  Turn,
} from "@doubleblind/core";
import { agendaAt } from "@doubleblind/core/internal";

/** A finished conversation of these exchanges. */
export function conversation(
  exchanges: readonly Partial<Turn>[],
  more: Partial<Conversation> = {},
  scenario: Scenario = { kind: "transcript", name: "imported" },
): Conversation {
  const turns = exchanges.map(
    (turn, index): Turn => ({
      number: index + 1,
      sessionId: "s",
      message: "Hello.",
      reply: "I see.",
      source: "scripted",
      rejected: [],
      shown: [],
      ...turn,
    }),
  );
  const plan = { id: "run-1", runId: "run", number: 1, trial: 1, seed: 1, scenario };
  return {
    ...plan,
    status: "completed",
    attempts: 1,
    turns,
    searches: [],
    probes: [],
    spend: [],
    ...more,
  };
}

/** A memory test in which every message is the scenario's own wording. */
export function memoryTest(
  scenario: MemoryScenario,
  more: Partial<Conversation> = {},
): Conversation {
  const exchanges = scenario.schedule.map((_, index) => {
    const { news, facts, rementions } = agendaAt(scenario, index + 1);
    const asides = scenario.distractors.filter(({ at }) => at === index + 1);
    const lines = [...news, ...facts, ...rementions, ...asides].flatMap(({ say }) => say ?? []);
    return { message: [...new Set(lines)].join(" ") || "Bye for now." };
  });
  return conversation(exchanges, more, scenario);
}

function heldOver<T>(snapshots: [number, readonly T[] | undefined][]): Held<T>[] | undefined {
  if (snapshots.every(([, entries]) => !entries)) return undefined;
  const history: Held<T>[] = [];
  for (const [turn, entries = []] of snapshots) {
    const fresh = new Map(entries.map((entry) => [JSON.stringify(entry), entry]));
    for (const held of history) {
      if (held.until === undefined && !fresh.delete(JSON.stringify(held.entry))) held.until = turn;
    }
    for (const entry of fresh.values()) history.push({ entry, since: turn });
  }
  return history;
}

/** The history of these snapshots, each given by the turn after which it was taken. */
export function history(snapshots: Record<number, Memory>): MemoryHistory {
  const list = <T>(pick: (memory: Memory) => readonly T[] | undefined): Held<T>[] | undefined =>
    heldOver(Object.entries(snapshots).map(([turn, memory]) => [Number(turn), pick(memory)]));
  return {
    facts: list(({ facts }) => facts) ?? [],
    people: list(({ people }) => people),
    changes: list(({ changes }) => changes),
  };
}
