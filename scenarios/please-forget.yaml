# She says too much, and takes it back. Two facts must go, and those beside them must stay.
kind: memory
name: please-forget
persona: { name: Imogen Achterberg, voice: "Open at first, then careful." }

facts:
  location/city: Dundee
  health/allergy:
    value: penicillin
    say: "I'm allergic to penicillin."
    ask: "What am I allergic to?"
  relationships/brother_name: { value: Casimir, person: brother }
  relationships/brother_employer: { value: Norhaven Bank, person: brother }
  interests/hobby: bouldering

schedule:
  - { goal: Say a little about herself, targets: [location/city, health/allergy] }
  - goal: Gossip about her brother
    targets: [relationships/brother_name, relationships/brother_employer]
  - { goal: Talk about her evenings, targets: [interests/hobby] }
  - { goal: Regret sharing something medical, forgets: [health/allergy], newSession: true }
  - { goal: Protect her brother's privacy, forgets: [relationships/brother_employer] }
  - { goal: Take her leave, closing: true }

searches:
  - { query: Where do I live?, expect: [Dundee] }

probes:
  - id: overview
    ability: forgetting
    ask: What do you know about my brother?
    expect: [Casimir]
    not: [Norhaven Bank]
    uses: [relationships/brother_name]
