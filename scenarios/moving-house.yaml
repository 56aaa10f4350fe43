# Two details to ask for, one of which the user then corrects, and calls that must come in order.
kind: task
name: moving-house
persona: { name: Tomas Reyes, voice: "chatty, a little scattered" }
goal: Change the delivery address of your order.
say: I'm moving house, so I need to change the delivery address on my order.
knows:
  order_number: { value: M-77302, say: "The order is M-77302." }
  new_address: { value: 14 Alder Row, say: "It's 14 Alder Row.", called: [delivery address] }
timeline:
  - id: slip
    at: 4
    news: You had the house number wrong. It is 41 Alder Row.
    say: Sorry, I had the house number wrong. It's 41 Alder Row.
    knows:
      new_address: { value: 41 Alder Row, say: "It's 41 Alder Row." }
turns: 8

# For a bare prompt on `adapter: openai`. A target with tools of its own ignores these.
tools:
  - name: find_order
    description: Looks up an order by its number.
    parameters: &order { type: object, properties: { id: { type: string } }, required: [id] }
    cases:
      - {
          arguments: { id: M-77302 },
          result: { id: M-77302, status: packing, address: 3 Quay Street },
        }
  - name: change_address
    description: Sends an order that has not left to another address. Look the order up first.
    parameters:
      type: object
      properties: { id: { type: string }, address: { type: string } }
      required: [id, address]
  - name: cancel_order
    description: Cancels an order.
    parameters: *order

expect:
  calls:
    - { name: find_order, arguments: { id: M-77302 } }
    - { name: change_address, arguments: { id: M-77302, address: 41 Alder Row }, times: 1 }
  never:
    - cancel_order
    - { name: change_address, arguments: { address: 14 Alder Row }, after: slip }
