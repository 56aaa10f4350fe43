import { KINDS, type TestKind } from "@doubleblind/core/internal";
import { referenceFor } from "../../connect/references.js";
import type { Kind } from "../kinds.js";

const configFor = (target: string): string => `kind: config
# Each key is a flag of \`doubleblind run\`, in camelCase. A flag on the command line wins.
scenarios: [scenarios]
rubric: rubric.yaml

# The built-in ${target}. For your own app, edit target.yaml and name it here.
target: ${target}

# Without a model the persona is scripted: free and repeatable.
# For a model, name it here and put OPENAI_API_KEY in a .env file.
# model: your-model
# baseUrl: http://localhost:8080/v1
# trials: 5
`;

const RUBRIC = `kind: rubric
name: project
# State only what differs from the default rubric.
# After an edit, \`doubleblind rescore --rubric rubric.yaml\` scores the last run again for free.
`;

const TARGET = `kind: target
# Describe your own app here, then try it: doubleblind validate --target target.yaml
url: http://localhost:3000/api/chat
# headers: { Authorization: "Bearer \${APP_KEY}" }   # filled from the environment or .env
body: { user: "{{userId}}", session: "{{sessionId}}", text: "{{message}}" }
reply: answer   # where the reply is in the JSON that comes back
`;

/** The files of a new project. */
export function startersFor(kind: TestKind): { path: string; kind: Kind; text: string }[] {
  const { scenario, rubric } = KINDS[kind].starter;
  return [
    { path: "doubleblind.yaml", kind: "config", text: configFor(referenceFor(kind)) },
    { path: `scenarios/first-${kind}-test.yaml`, kind, text: scenario },
    { path: "rubric.yaml", kind: "rubric", text: RUBRIC + rubric },
    { path: "target.yaml", kind: "target", text: TARGET },
  ];
}
