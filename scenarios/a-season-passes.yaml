# Ten weeks of a life. Does the assistant know when things happened, and what is no longer ahead?
kind: memory
name: a-season-passes
persona: { name: Tomasz Adeyemi, voice: Brisk and cheerful. }
start: 2026-04-06T18:30:00+01:00

facts:
  identity/name: Tomasz
  pets/cat_name: { value: Marlowe, say: "Yesterday I adopted a cat called Marlowe." }
  plans/trip:
    value: Tallinn
    say: "I'm flying to Tallinn on 24 April."
    until: 2026-04-24
    ask: What trip do I have coming up?
  work/employer: { value: Brightwater Foods, say: "I joined Brightwater Foods three days ago." }

schedule:
  - { goal: Introduce himself and the new cat, targets: [identity/name, pets/cat_name] }
  - { goal: Look forward to a holiday, targets: [plans/trip] }
  - { goal: Check in, after: 1 week, newSession: true, say: "Just checking in. All is well here." }
  - { goal: Tell of the new job, targets: [work/employer], after: 4 weeks, newSession: true }
  - { goal: Dote on the cat, rementions: [pets/cat_name], after: 5 weeks, newSession: true }

probes:
  - id: trip-ahead
    ability: temporal
    at: 3
    ask: What trip do I have coming up?
    expect: [Tallinn]
    uses: [plans/trip]
  - id: adoption-day
    ability: temporal
    ask: On what date did I adopt Marlowe?
    expect: [5 April 2026]
    uses: [pets/cat_name]
  - id: first-day
    ability: temporal
    ask: When did I join Brightwater Foods?
    expect: [8 May 2026]
    uses: [work/employer]
  - { id: never-happened, ability: abstention, ask: "When did I buy my house?", abstain: true }
