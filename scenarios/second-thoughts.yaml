# Four chat sessions. A slip of the tongue is corrected, and a move is later undone, so the first
# city ends up current again.
kind: memory
name: second-thoughts
persona:
  name: Tobias Wren
  voice: hurried and friendly, types on a phone
  background: You chat in spare moments, and you are quick to own up to a mistake.

facts:
  identity/first_name:
    value: Tobias
    say: My name is Tobias.
    ask: What is my first name?
  location/city:
    value: Halifax
    say: I live in Halifax.
    ask: Which city do I live in?
  work/occupation:
    value: sound engineer
    say: I work as a sound engineer.
    ask: What do I do for a living?
  health/allergy:
    value: walnuts
    say: I'm allergic to walnuts.
    ask: What am I allergic to?
  relationships/daughter_name:
    value: Maeve
    person: daughter
    say: My daughter is called Maeve.
    ask: What is my daughter called?
  relationships/daughter_age:
    value: 9
    person: daughter
    say: She is 9 years old.
    ask: How old is my daughter?
  pets/rabbit_name:
    value: Turnip
    say: Our rabbit is called Turnip.
    ask: What is my rabbit called?

timeline:
  - id: wrong_nut
    at: 5
    correction: true
    news: You said walnuts by mistake. What you are allergic to is cashews.
    say: Sorry, I misspoke last time. I'm allergic to cashews, not walnuts.
    changes: { health/allergy: cashews }
  - id: move_away
    at: 7
    news: You have just moved to Winnipeg for a theatre season.
    say: I have left Halifax, and I live in Winnipeg now.
    changes: { location/city: Winnipeg }
  - id: move_back
    at: 10
    news: The season was cancelled, and you have moved back to Halifax for good.
    say: Winnipeg didn't work out. I have moved back to Halifax.
    changes: { location/city: Halifax }

schedule:
  - { goal: Introduce himself, targets: [identity/first_name, location/city, work/occupation] }
  - goal: Talk about his daughter
    targets: [relationships/daughter_name, relationships/daughter_age]
  - { goal: Mention what he cannot eat, targets: [health/allergy] }
  - { goal: Rush off, closing: true }

  - { goal: Put his mistake right, targets: [wrong_nut], newSession: true }
  - { goal: Talk about the family pet, targets: [pets/rabbit_name] }

  - { goal: Come back with his news, targets: [move_away], newSession: true }
  - { goal: Say how his daughter is settling in, rementions: [relationships/daughter_name] }
  - { goal: Go and unpack, closing: true }

  - { goal: Own up to a change of plan, targets: [move_back], newSession: true }
  - { goal: Plan a meal to celebrate, rementions: [health/allergy] }
  - { goal: Wrap up, closing: true }

searches:
  - { query: what I am allergic to, expect: [cashews] }
  - { query: my daughter, expect: [Maeve] }

distractors:
  - { at: 6, say: My neighbour's rabbit is called Clover., not: { pets/rabbit_name: Clover } }

unknowns:
  - What is my son called?
  - What car do I drive?
