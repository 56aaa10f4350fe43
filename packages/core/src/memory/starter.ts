import type { Starter } from "../kind.js";

const SCENARIO = `kind: memory
name: first-memory-test
persona:
  name: Nora Lindgren
  voice: friendly, short messages

# What is true at the start. "say" is the scripted wording, and "ask" tests recall.
facts:
  identity/first_name: { value: Nora, say: My name is Nora., ask: "What is my first name?" }
  location/city: { value: Leeds, say: I live in Leeds., ask: "Which city do I live in?" }
  work/occupation: { value: nurse, say: I work as a nurse., ask: "What is my job?" }
  pets/cat_name: { value: Pickle, say: My cat is called Pickle., ask: "What is my cat called?" }
  relationships/brother_name:
    value: Anders
    person: brother
    say: My brother is called Anders.
    ask: What is my brother called?

# Nobody learns of an event before message "at", so nobody can leak it.
timeline:
  - id: move
    at: 5
    news: You have just moved to Bristol.
    say: I have moved to Bristol.
    changes: { location/city: Bristol }

# One step is one message.
schedule:
  - { goal: Introduce herself, targets: [identity/first_name, location/city] }
  - { goal: Talk about her work, targets: [work/occupation] }
  - { goal: Talk about her cat, targets: [pets/cat_name] }
  - { goal: Mention her brother, targets: [relationships/brother_name] }
  - { goal: Share the news, targets: [move], newSession: true }
  - { goal: Say how her cat is settling in, rementions: [pets/cat_name] }
  - { goal: Wrap up, closing: true }

searches:
  - { query: my cat, expect: [Pickle] }
`;

export const starter: Starter = {
  scenario: SCENARIO,
  rubric: `checks:
  change-detection: { weight: 2 }
pass: 0.8
`,
};
