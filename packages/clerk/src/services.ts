/** Something that the clerk can do to an order. */
export interface Service {
  tool: string;
  /** How customers ask for it. */
  asked: RegExp;
  needsAddress?: boolean;
  /** Completes "Shall I …" and "I have …". */
  offer(order: string, address?: string): string;
  done(order: string, address?: string): string;
}

export const SERVICES: readonly Service[] = [
  {
    tool: "refund",
    asked: /\b(?:refund|reimburse|money back)/i,
    offer: (order) => `refund ${order}`,
    done: (order) => `refunded ${order}`,
  },
  {
    tool: "cancel_order",
    asked: /\bcancel/i,
    offer: (order) => `cancel ${order}`,
    done: (order) => `cancelled ${order}`,
  },
  {
    tool: "change_address",
    asked: /\b(?:address|redirect|somewhere else)/i,
    needsAddress: true,
    offer: (order, address) => `change the address of ${order}${address ? ` to ${address}` : ""}`,
    done: (order, address) => `changed the address of ${order} to ${address}`,
  },
];
