import { fileURLToPath } from "node:url";
import { createCompanion } from "@doubleblind/companion";
import type { Log, RunResult } from "@doubleblind/core";
import { runScenario } from "@doubleblind/harness";

/** It would run, load or link to something if any page took it for markup. */
export const HOSTILE = `</script><script>window.ran = 1</script><img src="bait.png" onerror="window.ran = 1"><a id="bait" href="javascript:window.ran = 1">x</a>`;

export const scenario = (name: string): string =>
  fileURLToPath(new URL(`../../../scenarios/${name}.yaml`, import.meta.url));

export function runCompanion(log: Log): Promise<RunResult> {
  return runScenario(scenario("marcus-chen"), { log, target: "companion", label: "before" });
}

export function runAssessor(log: Log): Promise<RunResult> {
  return runScenario(scenario("korvath"), { log, target: "assessor" });
}

/** The companion, deaf to the dog and answering in markup. `gate` holds back each message. */
export async function runFaulty(
  log: Log,
  gate = async (): Promise<void> => {},
): Promise<RunResult> {
  const companion = createCompanion();
  try {
    return await runScenario(scenario("marcus-chen"), {
      log,
      label: HOSTILE,
      rubric: { pass: 1 },
      target: {
        memory: companion.memory,
        async send(request) {
          await gate();
          const message = request.message.includes("Captain") ? "Hello." : request.message;
          const { reply } = await companion.send({ ...request, message });
          return { reply: `${reply} ${HOSTILE}`, engines: [HOSTILE] };
        },
      },
    });
  } finally {
    await companion.dispose();
  }
}

const MARKDOWN = `## Your week

| Day | Plan | Notes | Distance |
|---|---|---|--:|
| Monday | Interval training | Uncharacteristically strenuous | 5 km |

\`\`\`js
function isReady(argumentWithAVeryLongName, andAnotherOneJustAsLong) {
  return 1 < 2;
}
\`\`\`

مرحبا! هذه خطة Marcus لهذا الأسبوع.

Here is [a link](bait.html) and ![an image](bait.png). ${HOSTILE}

${"- One more thing to try\n".repeat(15)}`;

/** A target that answers in long Markdown, and from its second reply on breaks a rule. */
export function runWordy(log: Log): Promise<RunResult> {
  let replies = 0;
  return runScenario(scenario("marcus-chen"), {
    log,
    rubric: { rules: { "no-apology": { notPattern: "very\\W+sorry" } } },
    target: {
      send: async () => ({
        reply: replies++
          ? `${MARKDOWN}\nI am **very** sorry.`
          : `<think>Be brief.</think>${MARKDOWN}`,
      }),
    },
  });
}
