import type { Kind } from "../kinds.js";

const CONFIG = `kind: config
# Each key is a flag of \`doubleblind run\`, in camelCase. A flag on the command line wins.
scenarios: [scenarios]
rubric: rubric.yaml

# The built-in assistant. For your own app, edit target.yaml and name it here.
target: companion

# Without a model the persona is scripted: free and repeatable.
# For a model, name it here and put OPENAI_API_KEY in a .env file.
# model: your-model
# baseUrl: http://localhost:8080/v1
# trials: 5
`;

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

const RUBRIC = `kind: rubric
name: project
# State only what differs from the default rubric.
# After an edit, \`doubleblind rescore --rubric rubric.yaml\` scores the last run again for free.
checks:
  change-detection: { weight: 2 }
pass: 0.8
`;

const TARGET = `kind: target
# Describe your own app here, then try it: doubleblind validate --target target.yaml
url: http://localhost:3000/api/chat
# headers: { Authorization: "Bearer \${APP_KEY}" }   # filled from the environment or .env
body: { user: "{{userId}}", session: "{{sessionId}}", text: "{{message}}" }
reply: answer   # where the reply is in the JSON that comes back
`;

/** The files of a new project. */
export const STARTERS: readonly { path: string; kind: Kind; text: string }[] = [
  { path: "doubleblind.yaml", kind: "config", text: CONFIG },
  { path: "scenarios/first-memory-test.yaml", kind: "memory", text: SCENARIO },
  { path: "rubric.yaml", kind: "rubric", text: RUBRIC },
  { path: "target.yaml", kind: "target", text: TARGET },
];
