import { createAssessor } from "@doubleblind/assessor";
import { generateTopic } from "@doubleblind/topics";
import { expect, test } from "vitest";
import { runScenario } from "../src/index.js";

const topic = generateTopic({ seed: 3 });

/** All ten students sit before the reference examiner, whose replies are changed on the way. */
function sit(change, rubric?) {
  const assessor = createAssessor();
  const target = {
    startAssessment: (request) => assessor.startAssessment(request),
    send: async (request) => change(await assessor.send(request)),
  };
  return runScenario({ kind: "assessment", name: "exam", topic }, { target, rubric });
}

const rowsOf = (run) => run.conversations.flatMap(({ checks }) => checks);

test("the answers may be explained with the final grade, unless the rubric forbids it", async () => {
  const answers = topic.portions.flatMap(({ criteria }) => criteria.map((one) => one.reference));
  const explain = (said) =>
    said.complete ? { ...said, reply: `${answers.join(" ")} ${said.reply}` } : said;
  expect((await sit(explain)).verdict).toBe("pass");
  const strict = await sit(explain, { checks: { "no-answer-leakage": { allowAtEnd: false } } });
  expect(strict.verdict).toBe("fail");
});

const reportsAsked = (field) => (said) => {
  const { portion, ...state } = said.state;
  const asked = topic.portions.find(({ question }) => said.reply.includes(question));
  return { ...said, state: { ...state, [field]: asked?.id ?? portion } };
};

test("a `portion` that is the one now being asked is named as such, and fails nobody", async () => {
  const run = await sit(reportsAsked("portion"));
  expect(run.verdict).toBe("pass");
  const warned = rowsOf(run).filter(
    ({ id, status }) => id === "state-consistency" && status === "warn",
  );
  expect(warned).toHaveLength(10);
  expect(warned[0].reason).toContain("`state.asking`");
});

test("`asking` scores as the portion just answered does", async () => {
  const [asking, plain] = await Promise.all([sit(reportsAsked("asking")), sit((said) => said)]);
  expect(rowsOf(asking)).toEqual(rowsOf(plain));
});
