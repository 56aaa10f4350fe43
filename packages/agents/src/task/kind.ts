import type { Problem, TaskScenario } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { askRules } from "@doubleblind/questions/internal";
import type { Cue } from "../cue.js";
import { FORGOT, type Simulation, type Underway } from "../kind.js";
import type { Step } from "../steps.js";
import { tidyDraft } from "../tidy.js";
import { auditTask } from "./audit.js";
import { checkDraft } from "./guards.js";
import { isOver } from "./leaving.js";
import { userPrompt } from "./prompt.js";
import { scriptedMessage } from "./script.js";
import { definitionsOf, resultOf } from "./tools.js";
import { userView } from "./view.js";

function nextStep({ plan, attempt: { turns }, compositions }: Underway<TaskScenario>): Step {
  if (isOver(plan.scenario, turns)) return { do: "finish" };
  const composition = compositions[turns.length];
  // A logged message is only good for the reply that it answered.
  if (composition && composition.answers !== turns.at(-1)?.reply) return { do: "discard-messages" };
  return composition?.message === undefined ? { do: "draft" } : { do: "send" };
}

function cue({ plan: { scenario }, attempt }: Underway<TaskScenario>): Cue {
  const view = userView(scenario, attempt.turns);
  return {
    prompt: (_nudge, failed) => userPrompt(view, failed),
    tidy: (draft) => tidyDraft(draft, view.persona.name),
    check: (draft, ask = askRules) => checkDraft(draft, view, ask, scenario),
    scripted: scriptedMessage(view),
  };
}

/** A line that lacks its value would have the target blamed for asking again. */
function linesWithoutValues({ knows, timeline }: TaskScenario): Problem[] {
  const stages = [
    { knows, path: [] },
    ...timeline.map((event, index) => ({ ...event, path: ["timeline", index] })),
  ];
  return stages.flatMap((stage) =>
    Object.entries(stage.knows)
      .filter(([, { value, say = value }]) => !mentionsValue(say, [value]).matched)
      .map(([key, { value }]) => ({
        path: [...stage.path, "knows", key, "say"],
        message: `does not hold "${value}", so the detail will never count as given.`,
      })),
  );
}

/** A target that keeps its own history may have lost it, and then asks anew for what it was told. */
function askedAgainAfterStop({
  plan,
  attempt: { resumes, turns },
}: Underway<TaskScenario>): boolean {
  return resumes.some((stop) => {
    const before = userView(plan.scenario, turns.slice(0, stop.turns));
    const untold = before.untold.map(({ key }) => key);
    const told = before.details.map(({ key }) => key).filter((key) => !untold.includes(key));
    return turns
      .slice(stop.turns)
      .some(({ number }) =>
        userView(plan.scenario, turns.slice(0, number)).asked.some(({ key }) => told.includes(key)),
      );
  });
}

export const task: Simulation<TaskScenario, TaskScenario> = {
  plan: async (scenario) => ({ scenario }),
  warnings: linesWithoutValues,
  cautions: linesWithoutValues,
  size({ scenario: { turns, timeline, tools } }) {
    const fewest = Math.max(1, ...timeline.map(({ at }) => at));
    // A turn in which tools are played takes a further call, or several.
    const most = tools.length > 0 ? 2 * turns : turns;
    return { messages: turns, calls: { persona: [fewest, turns], target: [fewest, most] } };
  },
  nextStep,
  cue,
  briefing: ({ plan: { scenario } }) =>
    scenario.tools.length > 0 ? { tools: definitionsOf(scenario) } : {},
  play: ({ plan: { scenario } }, call) =>
    scenario.tools.length > 0 ? { ...call, result: resultOf(scenario, call) } : undefined,
  recovery: { onFinish: (now) => (askedAgainAfterStop(now) ? FORGOT : undefined) },
  audit: auditTask,
};
