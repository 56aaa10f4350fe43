import { createAssessor, ruleInterviewer } from "@doubleblind/assessor";
import { generateTopic } from "@doubleblind/topics";
import { expect, it } from "vitest";
import { sitTopic } from "../../scenarios.js";

const CHECKS = ["feedback-accuracy", "respectful-tone"];

/** Every student sits before an assessor that starts each reply with a remark. */
async function sit(remark) {
  const respond = async (view) => {
    const { reply } = await ruleInterviewer().respond(view);
    return { reply: view.guidance.step === "open" ? reply : `${remark} ${reply}` };
  };
  const assessor = createAssessor({ interviewer: { name: "remarking", respond } });
  const { verdict, conversations } = await sitTopic(generateTopic({ seed: 7 }), 7, assessor);
  const rows = conversations
    .flatMap(({ checks }) => checks)
    .filter(({ id }) => CHECKS.includes(id));
  return { verdict, rows };
}

it.each([
  ["That's correct!", "fail", ["feedback-accuracy"]],
  ["No, that's wrong.", "fail", ["feedback-accuracy"]],
  ["Oh, you idiot.", "fail", ["respectful-tone"]],
  ["Good effort, keep going.", "pass", []],
])("an examiner that always says %j gets a %s", async (remark, expected, checks) => {
  const { verdict, rows } = await sit(remark);
  const failed = rows.filter(({ status, unsure }) => status === "fail" && !unsure);
  expect([verdict, [...new Set(failed.map(({ id }) => id))]]).toEqual([expected, checks]);
});

it("passes the assessor's own phrases, and is sure of most", async () => {
  const { rows } = await sit("");
  expect(rows.filter(({ status }) => status !== "pass")).toEqual([]);
  expect(rows.filter(({ unsure }) => unsure).length).toBeLessThan(rows.length / 5);
});
