import {
  type Conversation,
  type ConversationResult,
  costOf,
  type Prices,
  type SimulatorStats,
  type Spend,
} from "@doubleblind/core";

type Activity = Pick<
  ConversationResult,
  "messages" | "durationMs" | "engines" | "simulator" | "spend"
>;

export function noSimulation(): SimulatorStats {
  return { firstDrafts: 0, redrafts: 0, fallbacks: 0, scripted: 0, objections: {} };
}

function simulatorStats({ turns, unanswered, quiz = [] }: Conversation): SimulatorStats {
  const stats = noSimulation();
  const written = [...turns, ...quiz, ...(unanswered ? [unanswered] : [])];
  for (const { inherited, source, rejected } of written) {
    if (inherited) continue;
    if (source === "scripted") stats.scripted += 1;
    if (source === "fallback") stats.fallbacks += 1;
    if (source === "model") {
      stats[rejected.some(({ role }) => role !== "director") ? "redrafts" : "firstDrafts"] += 1;
    }
    for (const { objections } of rejected) {
      for (const guard of new Set(objections.map((objection) => objection.guard))) {
        stats.objections[guard] = (stats.objections[guard] ?? 0) + 1;
      }
    }
  }
  return stats;
}

export function priced(spend: readonly Spend[], prices?: Prices): Activity["spend"] {
  return spend.map((row) => {
    const { role, model, calls, usage } = row;
    return { role, model, calls, usage, cost: costOf(row, prices) };
  });
}

export function activityOf(conversation: Conversation, prices?: Prices): Activity {
  const { turns, startedAt, endedAt } = conversation;
  return {
    messages: turns.length,
    durationMs: startedAt && endedAt ? Math.max(0, Date.parse(endedAt) - Date.parse(startedAt)) : 0,
    engines: [...new Set(turns.flatMap((turn) => turn.engines ?? []))],
    simulator: simulatorStats(conversation),
    spend: priced(conversation.spend, prices),
  };
}
