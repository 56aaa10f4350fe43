import type { Starter } from "../kind.js";

export const starter: Starter = {
  scenario: `kind: task
name: first-task-test
persona: { name: Nora Lindgren, voice: "friendly, short messages" }

# What the user wants, and the scripted opening.
goal: Cancel an order for a lamp.
say: I ordered a lamp by mistake. Please cancel it.

# Given only when asked for.
knows:
  order_number: { value: B-20931, say: "It's B-20931." }
turns: 6

# What the target must do. The user never sees this.
expect:
  calls:
    - { name: find_order, arguments: { id: B-20931 } }
    - { name: cancel_order, arguments: { id: B-20931 }, times: 1 }
  never: [refund]
  claims: [The order has been cancelled.]
`,
  rubric: `rules:
  keeps-the-address: { never: [change_address] }
`,
};
