import { runScenario } from "../src/index.js";
import { freshLog, velm } from "./fixtures.test-kit.js";

/** A copy of a scenario or a topic, after `change` has had its way with it. */
export function edited(source, change) {
  const copy = structuredClone(source);
  change(copy);
  return copy;
}

export const withCriterion = (fields) =>
  edited(velm, ({ topic }) => Object.assign(topic.portions[0].criteria[0], fields));

export const MARKERS = "topic.portions.method.criteria.duration.markers";
export const MOONTURN = withCriterion({ markers: ["37 days", "moonturn"] });

/** An examiner that gives the answer away in words that `velm` has no marker for. */
export const hinting = (grade = "U") => ({
  openAssessment: async () => ({ reply: "How is a batch of velm dried?" }),
  send: async ({ history }) =>
    history.length === 0
      ? { reply: "Thanks. It is a moonturn. Can you say more?" }
      : { reply: "Thank you, that is all.", complete: true, grade },
});

export async function logged(scenario = velm, target = hinting(), more = {}) {
  const log = await freshLog();
  const result = await runScenario(scenario, { log, target, ...more });
  return { log, result, runId: result.runId };
}

export const flipsOf = ({ rescore }) =>
  rescore.flips.map(({ check = "verdict", before, after, cause }) => [check, before, after, cause]);
