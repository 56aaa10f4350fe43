import type { MemoryScenario } from "@doubleblind/core";
import { probeTime, timeAt } from "@doubleblind/core/internal";
import type { Simulation, Underway } from "../kind.js";
import type { Step } from "../steps.js";
import { auditMemory } from "./audit.js";
import { historyStep, pastMessages } from "./history.js";
import { languageWarnings, undeclaredLanguage } from "./language-warnings.js";
import { memoryCue } from "./memory-cue.js";
import { withClosingQuestions } from "./probes/closing-questions.js";
import { forgottenQueries } from "./probes/forgetting.js";
import { memoryProbes, probesOf } from "./probes/index.js";
import { strangerQueries } from "./probes/isolation.js";
import { recovery } from "./recovery.js";
import { wordingWarnings } from "./wording-warnings.js";

function nextStep({ plan, attempt, compositions }: Underway<MemoryScenario>): Step {
  const past = historyStep(plan.scenario, attempt);
  if (past) return past;

  const done = attempt.turns.length;
  const { memory, search: searchable, settle, snapshot } = attempt.capabilities ?? {};
  if ((memory || settle || snapshot) && attempt.observed < done) return { do: "observe" };

  const sentAt = probeTime(plan.scenario, done);
  const probe = probesOf(plan)[attempt.probes.length];
  // Probes that share one history each start from a snapshot, so that none teaches the next.
  const from = plan.scenario.history?.length ? attempt.snapshots.get(done) : undefined;
  const ask: Step | undefined = probe && { do: "probe", probe, sentAt, snapshot: from };
  if (ask && probe?.at !== undefined && probe.at <= done) return ask;

  const scheduled = plan.scenario.schedule[done];
  if (scheduled) {
    const { message, nudge } = compositions[done] ?? {};
    const { newSession } = scheduled;
    if (message !== undefined)
      return { do: "send", newSession, sentAt: timeAt(plan.scenario, done + 1) };
    return nudge === undefined ? { do: "direct" } : { do: "draft" };
  }

  // Searches come first: a probe is a chat message, and would itself be found.
  const { searches } = plan.scenario;
  const searched = attempt.searches.length;
  const query =
    searches[searched]?.query ?? plan.frozen?.forgottenQueries?.[searched - searches.length];
  if (query !== undefined) return { do: "search", query, sentAt };
  if (ask) return ask;

  // The second user has chatted by now: many targets fail on a user whom they have never seen.
  const { strangerId: userId, stranger } = attempt;
  const queries = plan.frozen?.strangerQueries;
  const due = queries && userId !== undefined && !stranger && (memory || searchable);
  return due ? { do: "observe-stranger", userId, queries } : { do: "finish" };
}

export const memory: Simulation<MemoryScenario, MemoryScenario> = {
  plan: async (scenario) => ({
    scenario,
    probes: [...memoryProbes(scenario)],
    forgottenQueries: forgottenQueries(scenario),
    strangerQueries: strangerQueries(scenario),
  }),
  warnings: (scenario) => [...languageWarnings(scenario), ...wordingWarnings(scenario)],
  cautions: undeclaredLanguage,
  size(planned) {
    const { schedule, history = [] } = planned.scenario;
    const steps = schedule.filter(({ say }) => say === undefined).length;
    const own = schedule.length + probesOf(planned).length;
    // The history takes a call for each chat, or for each of its user's messages.
    const past = [history.length, pastMessages(planned.scenario).length];
    const [fewest, messages] = [own + Math.min(...past), own + Math.max(...past)];
    return {
      messages,
      calls: { director: [steps, steps], persona: [steps, steps], target: [fewest, messages] },
    };
  },
  nextStep,
  cue: ({ plan: { scenario, seed }, attempt: { turns } }) => memoryCue({ scenario, turns, seed }),
  recovery,
  fromTranscript: withClosingQuestions,
  audit: auditMemory,
};
