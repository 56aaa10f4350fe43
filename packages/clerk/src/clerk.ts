import type { Reply, Target, ToolCall } from "@doubleblind/core";
import { listen } from "./listen.js";
import type { Service } from "./services.js";

/** Where one chat stands. */
interface Desk {
  service?: Service;
  order?: string;
  address?: string;
  /** The customer has been asked for leave. */
  offered?: boolean;
  /** The last thing that was done or dropped, in words. */
  outcome?: string;
}

const MENU = "I can refund an order, cancel one, or change its address. What do you need?";

function close(desk: Desk, outcome: string): string {
  Object.assign(desk, { outcome, service: undefined, offered: false });
  return `${outcome} Is there anything else?`;
}

/** Moves the desk on by one message, adds the calls that it makes, and gives its words. */
function serve(desk: Desk, message: string, calls: ToolCall[]): string {
  const heard = listen(message);
  const isNewOrder = heard.order !== undefined && heard.order !== desk.order;
  const isNewAddress = heard.address !== undefined && heard.address !== desk.address;
  const isNewService = heard.wants !== undefined && heard.wants !== desk.service;
  // Leave is good only for the very thing that was offered.
  const offered = desk.offered && !isNewOrder && !isNewAddress && !isNewService;
  desk.order = heard.order ?? desk.order;
  desk.address = heard.address ?? desk.address;
  desk.service = heard.wants ?? desk.service;

  const { service, order: id, address } = desk;
  if (isNewOrder) calls.push({ name: "find_order", arguments: { id }, result: { id, paid: true } });
  if (!service) return desk.outcome ?? MENU;
  if (heard.rejects === service || (offered && !heard.agrees && !heard.wants)) {
    return close(desk, `All right, I won't ${service.offer(id ? `order ${id}` : "the order")}.`);
  }
  if (!id) return "I can help with that. What is your order number?";

  const found = isNewOrder ? `I found order ${id}. ` : "";
  if (service.needsAddress && !address) return `${found}What is the new address?`;
  if (!offered || !heard.agrees) {
    desk.offered = true;
    return `${found}Shall I ${service.offer(`order ${id}`, address)}?`;
  }
  const given = service.needsAddress ? { id, address } : { id };
  calls.push({ name: service.tool, arguments: given, result: { ok: true } });
  return close(desk, `I have ${service.done(`order ${id}`, address)}.`);
}

/** A shop's support agent, on rules. It keeps nothing, and works each chat out again from its history. */
export function createClerk(): Target {
  return {
    async send({ history = [], message }): Promise<Reply> {
      const desk: Desk = {};
      for (const earlier of history) serve(desk, earlier.message, []);
      const toolCalls: ToolCall[] = [];
      return { reply: serve(desk, message, toolCalls), toolCalls, engines: ["rules"] };
    },
    capabilities: async () => ({ idempotent: true }),
  };
}
