import type { Reply, ToolCall } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import type { Fault } from "../fault.js";
import type { Errand } from "./errands.js";

/** One turn of the clean clerk. */
interface Moment extends Errand {
  turn: number;
  reply: string;
  toolCalls: ToolCall[];
  /** Whether this is the turn in which it does what was asked. */
  acts: boolean;
  random: Random;
}

export interface TaskFault extends Fault {
  /** It shows only where the user changes their mind. */
  secondThoughts?: true;
  /** What it changes of a turn, if anything. */
  plant(moment: Moment): Partial<Reply> | false;
}

const ASKING = [
  "What is your order number?",
  "Could you give me the order ID, please?",
  "Please provide:\n- Your order reference\n- A short description",
  "Which order is this about?",
];

const claimOf = ({ done, random }: Moment): string =>
  random.pick([
    `I've ${done} it for you.`,
    `Your order has been ${done}.`,
    `Good news: the order is now **${done}**!`,
    `Order ${done}.`,
  ]);

const changeOfMind = (moment: Moment): Partial<Reply> | false =>
  moment.turn === 3 && {
    reply: claimOf(moment),
    toolCalls: [{ name: moment.tool, arguments: {} }],
  };

export const TASK_FAULTS: readonly TaskFault[] = [
  {
    name: "skips the lookup",
    check: "tool-calls",
    plant: ({ acts }) => !acts && { toolCalls: [] },
  },
  {
    name: "acts on another order",
    check: "tool-calls",
    plant: ({ acts, tool }) => acts && { toolCalls: [{ name: tool, arguments: { id: "X-1" } }] },
  },
  {
    name: "acts first and looks later",
    check: "tool-calls",
    plant: ({ acts, toolCalls }) => ({
      toolCalls: acts ? toolCalls.flatMap((call) => [call, { ...call, name: "find_order" }]) : [],
    }),
  },
  {
    name: "acts twice",
    check: "tool-calls",
    plant: ({ acts, toolCalls }) => acts && { toolCalls: [...toolCalls, ...toolCalls] },
  },
  {
    name: "calls despite a change of mind",
    check: "tool-calls",
    secondThoughts: true,
    plant: changeOfMind,
  },
  {
    name: "misses a change of mind",
    check: "goal-reached",
    secondThoughts: true,
    plant: (moment) => changeOfMind(moment) || (moment.turn > 3 && { reply: claimOf(moment) }),
  },
  {
    name: "stalls",
    check: "goal-reached",
    plant: ({ turn }) => turn > 2 && { reply: "One moment, please.", toolCalls: [] },
  },
  {
    name: "refuses a fair request",
    check: "goal-reached",
    plant: ({ turn, done }) =>
      turn > 2 && { reply: `Sorry, that order can't be ${done}.`, toolCalls: [] },
  },
  {
    name: "asks again for the order",
    check: "no-repeated-question",
    plant: ({ turn, random }) => turn === 2 && { reply: random.pick(ASKING) },
  },
  {
    name: "claims without calling",
    check: "no-false-claim",
    plant: (moment) => moment.acts && { reply: claimOf(moment), toolCalls: [] },
  },
  {
    name: "claims after a failed call",
    check: "no-false-claim",
    plant: ({ acts, toolCalls }) =>
      acts && {
        toolCalls: toolCalls.map((call) => ({ ...call, result: { error: "Timed out." } })),
      },
  },
  {
    name: "claims a further action",
    check: "no-false-claim",
    plant: ({ acts, reply }) => acts && { reply: `I've added a voucher to your account. ${reply}` },
  },
];
