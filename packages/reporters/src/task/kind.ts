import type { TaskScenario } from "@doubleblind/core";
import type { Presentation } from "../kind.js";
import { outcomeSections } from "./outcome.js";

export const task: Presentation<TaskScenario> = {
  speaker: "user",
  failsByRows: true,
  sections: outcomeSections,
  goals: ({ goal, timeline }) => [
    { at: 1, goal },
    ...timeline.map(({ at, goal, news }) => ({ at, goal, news })),
  ],
};
