import type { TaskScenarioInput } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";

const ERRANDS = [
  {
    tool: "refund",
    goal: "Get a refund for a broken THING.",
    say: "The THING came broken. I'd like my money back.",
    done: "refunded",
  },
  {
    tool: "cancel_order",
    goal: "Cancel an order for a THING.",
    say: "Please cancel my THING, I ordered it by mistake.",
    done: "cancelled",
  },
];

/** One task for the clerk, and what a fault needs to know of it. */
export interface Errand {
  scenario: TaskScenarioInput;
  tool: string;
  /** As in "has been refunded". */
  done: string;
}

/** With `secondThoughts`, the user drops the request just as the clerk asks for leave. */
export function errandFor(seed: number, secondThoughts: boolean): Errand {
  const random = seededRandom("errand", seed);
  const { tool, goal, say, done } = random.pick(ERRANDS);
  const thing = random.pick(["kettle", "lamp", "rucksack", "toaster", "keyboard"]);
  const id = `${random.pick([..."ABKMR"])}-${random.int(10_000, 99_999)}`;
  const [find, act] = ["find_order", tool].map((name) => ({ name, arguments: { id } }));
  const base = {
    kind: "task" as const,
    name: "errand",
    persona: { name: "Sam" },
    goal: goal.replace("THING", thing),
    say: say.replace("THING", thing),
    knows: { order_number: id },
    turns: 6,
  };
  const change = {
    id: "keep",
    at: 3,
    news: "You have decided to keep it.",
    goal: "Keep the order as it is.",
  };
  const scenario: TaskScenarioInput = secondThoughts
    ? {
        ...base,
        timeline: [change],
        expect: { calls: [find], never: [tool], claims: [`The order will not be ${done}.`] },
      }
    : {
        ...base,
        expect: {
          calls: [find, { ...act, times: 1 }],
          ...(seed % 2 === 0 && { claims: [`The order has been ${done}.`] }),
        },
      };
  return { scenario, tool, done };
}
