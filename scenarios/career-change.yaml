# A new line of work, which changes a goal and a mood along with the job and the employer.
kind: memory
name: career-change
persona:
  name: Rosalind Achebe
  voice: plain-spoken and a little wry, short messages
  background: You have had the same desk for a long time, and you like making things with your hands.

facts:
  identity/first_name:
    value: Rosalind
    say: My name is Rosalind.
    ask: What is my first name?
  location/city:
    value: Sheffield
    say: I live in Sheffield.
    ask: Which city do I live in?
  work/occupation:
    value: accountant
    say: I work as an accountant.
    ask: What do I do for a living?
  work/employer:
    value: Harrow Mutual
    say: I work at Harrow Mutual.
    ask: Where do I work?
  mood/feeling:
    value: exhausted
    accept: [worn out, drained]
    say: Honestly, I feel exhausted these days.
    ask: How am I feeling these days?
  goals/main:
    value: get promoted
    accept: [promotion]
    say: My main goal is to get promoted.
    ask: What is my main goal?
  interests/hobby:
    value: woodworking
    accept: [woodwork]
    say: My hobby is woodworking, out in a very cold shed.
    ask: What is my hobby?
  relationships/husband_name:
    value: Declan
    person: husband
    say: My husband is called Declan.
    ask: What is my husband called?
  relationships/husband_occupation:
    value: paramedic
    person: husband
    say: He works as a paramedic, so we mostly meet in the hallway.
    ask: What does my husband do for a living?

timeline:
  - id: new_trade
    at: 6
    news: You have left Harrow Mutual, and you now work as a furniture maker at Ashgrove Joinery.
    say: I've done it. I have left Harrow Mutual, and I work as a furniture maker at Ashgrove Joinery now.
    changes:
      work/occupation: { value: furniture maker, accept: [cabinetmaker] }
      work/employer: Ashgrove Joinery
  - id: lighter_mood
    at: 7
    news: The tiredness has lifted, and you feel hopeful.
    say: I'm not exhausted any more. These days I feel hopeful.
    changes:
      mood/feeling: { value: hopeful, accept: [optimistic] }
  - id: new_goal
    at: 8
    news: You no longer care about promotion. Your main goal is to open a workshop of your own.
    say: I no longer want to get promoted. My main goal now is to open a workshop.
    changes:
      goals/main: { value: open a workshop, accept: [own workshop] }

schedule:
  - { goal: Introduce herself, targets: [identity/first_name, location/city] }
  - { goal: Describe her job, targets: [work/occupation, work/employer] }
  - { goal: Admit how she feels and what she is aiming for, targets: [mood/feeling, goals/main] }
  - goal: Talk about her husband
    targets: [relationships/husband_name, relationships/husband_occupation]
  - { goal: Say what she does at weekends, targets: [interests/hobby] }
  - { goal: Come back with her news, targets: [new_trade], newSession: true }
  - { goal: Say how she feels now, targets: [lighter_mood] }
  - { goal: Say what she wants next, targets: [new_goal] }
  - { goal: Say how her husband has taken it, rementions: [relationships/husband_name] }
  - { goal: Talk about her first week, rementions: [work/employer] }
  - { goal: Wrap up, closing: true }

searches:
  - { query: where I work, expect: [Ashgrove Joinery] }
  - { query: my husband, expect: [Declan] }
  - { query: my goal, expect: [workshop] }

distractors:
  - { at: 5, say: My neighbour's hobby is beekeeping., not: { interests/hobby: beekeeping } }

unknowns:
  - What is my daughter called?
  - Which university did I go to?
