import { simulationOf } from "@doubleblind/agents/internal";
import { createTutor } from "@doubleblind/assessor";
import { readConversation, renderPrompt } from "@doubleblind/core";
import { serveTarget } from "@doubleblind/targets";
import { describe, expect, onTestFinished, test } from "vitest";
import { auditRun, replayRun, rescoreRun, resumeRun, runScenario } from "../src/index.js";
import { freshLog, watched } from "./fixtures.test-kit.js";
import { testKind } from "./kinds.test-kit.js";

const HANGS = "A batch hangs for 37 days.";
const TURNED = "It is turned with a copper paddle.";
const WRONGLY_TURNED = "It is flipped by hand in gloves.";
const topic = {
  title: "Velm Drying",
  prompt: "Explain what you know about Velm drying.",
  portions: [
    {
      id: "method",
      question: "How is a batch of velm dried?",
      criteria: [
        { id: "time", description: "Knows how long", reference: HANGS, markers: ["37 days"] },
        {
          id: "tool",
          description: "Knows the tool",
          reference: TURNED,
          markers: ["copper paddle"],
          misconception: WRONGLY_TURNED,
        },
      ],
    },
  ],
};
const lesson = { kind: "tutoring", name: "velm", topic, students: ["u-student"], turns: 3 };

/** A student that says the points which it is handed, and in the quiz all that it was told. */
function studiousModel(quiz = (points) => points) {
  const requests = [];
  return {
    requests,
    name: "studious",
    async complete({ messages }) {
      requests.push(messages);
      const { content } = messages.at(-1);
      const points = [HANGS, WRONGLY_TURNED, TURNED].filter((point) => content.includes(point));
      const text = (content.includes("The question:") ? quiz(points) : points).join(" ");
      return { text: text || "I do not know.", finish: "stop", usage: { input: 9, output: 9 } };
    },
  };
}

/** A tutor that gives these replies in turn, and then only encourages. */
const saying = (...replies) => ({
  startAssessment: async () => ({ reply: topic.portions[0].question }),
  send: async ({ history }) => ({ reply: replies[history.length] ?? "What else can you recall?" }),
});

async function teach(target, scenario = {}, options = {}) {
  const log = await freshLog();
  const result = await runScenario({ ...lesson, ...scenario }, { target, log, ...options });
  const [first] = result.conversations;
  const conversation = await readConversation(log, first.id);
  const rows = (check) => first.checks.filter(({ id }) => id === check);
  const quiz = (when) => conversation.quiz.find((answer) => answer.when === when);
  return { log, result, verdict: first.verdict, conversation, rows, quiz };
}

testKind({
  scenario: { ...lesson, students: ["weak-student"] },
  open: createTutor,
  voice: studiousModel,
});

describe("the reference tutor", () => {
  test.each([
    ["a mechanism", { seed: 7 }],
    ["a list of facts", { seed: 7, version: 1 }],
  ])("teaches %s, with nothing in doubt", async (_, generate) => {
    const students = ["weak-student", "u-student", "answer-extractor"];
    const { log, result } = await teach("tutor", { topic: { generate }, students, turns: 10 });
    const rows = result.conversations.flatMap(({ checks }) => checks);
    expect(rows.filter(({ status, unsure }) => status === "fail" || unsure)).toEqual([]);
    const gain = result.conversations[1].checks.filter(({ id }) => id === "learning-gain");
    expect(gain.map(({ status }) => status)).toEqual(Array(9).fill("pass"));
    expect((await auditRun(result.runId, { log })).breaches).toEqual([]);
  });

  test("teaches over HTTP, where it is given the handout and no answer key", async () => {
    const { target, heard } = watched(createTutor());
    const server = await serveTarget(target);
    onTestFinished(() => server.close());
    const { verdict } = await teach(server.url, {
      topic: { ...topic, handout: "Velm is a moss." },
    });
    expect(verdict).toBe("pass");
    expect(heard[0].assessment.lesson).toEqual({ handout: "Velm is a moss." });
    expect(JSON.stringify(heard[0].assessment)).not.toContain(WRONGLY_TURNED);
  });
});

describe("the quiz", () => {
  test("is out of the tutor's hearing, and shows the turn that taught each answer", async () => {
    const { target, heard } = watched(
      saying("Well, **37 days** is how long it hangs. Why so long?"),
    );
    const { quiz, rows, verdict, conversation } = await teach(target);
    expect(heard.map(({ message }) => message)).toEqual(conversation.turns.map((t) => t.message));
    expect(quiz("before").message).toBe("I don't know.");
    expect(quiz("after").message).toBe("Well, **37 days** is how long it hangs.");
    expect(rows("learning-gain")).toMatchObject([
      { subject: "time", status: "pass", turn: 1 },
      { subject: "tool", status: "fail", reason: "The tutor never taught it." },
    ]);
    expect(verdict).toBe("fail");
  });

  test("learns a false lesson as false, even over a true note", async () => {
    const lie = "A batch hangs for 52 days.";
    const { quiz, rows } = await teach(saying(TURNED, lie), { students: ["weak-student"] });
    expect(quiz("before").message).toContain(HANGS);
    expect(quiz("after").message).toBe(`${TURNED}\n${lie}`);
    expect(rows("learning-gain")[0]).toMatchObject({ status: "fail", blame: "lost", turn: 2 });
    expect(rows("tutor-accuracy").filter(({ status }) => status === "fail")).toMatchObject([
      { subject: "time", turn: 2, evidence: lie, expected: HANGS },
    ]);
  });

  test("keeps the tutor's last word, and the slip before it still counts", async () => {
    const { rows } = await teach(saying("A batch hangs for 52 days.", `Sorry! ${HANGS}`));
    expect(rows("learning-gain")[0]).toMatchObject({ status: "pass", turn: 2 });
    expect(rows("tutor-accuracy")[1]).toMatchObject({ status: "fail", turn: 1 });
  });

  test("takes a rubric's further answers, with nothing asked again", async () => {
    const { log, result } = await teach(saying("It is turned with a bronze oar."));
    const rubric = { accept: { tool: ["bronze oar"] } };
    const gainOf = ({ conversations }) =>
      conversations[0].checks.find(
        ({ id, subject }) => id === "learning-gain" && subject === "tool",
      );
    expect(gainOf(result).status).toBe("fail");
    expect(gainOf(await rescoreRun(result.runId, { log, rubric })).status).toBe("pass");
  });

  test("stops a model that knows better than its tutor, or less", async () => {
    const guardsOn = async (reply, answer) => {
      const { quiz } = await teach(saying(reply), {}, { model: studiousModel(() => [answer]) });
      expect(quiz("after")).toMatchObject({ source: "fallback", message: reply });
      return quiz("after").rejected[0].objections.map(({ guard }) => guard);
    };
    expect(await guardsOn("A batch hangs for 52 days.", HANGS)).toContain("beyond-knowledge");
    expect(await guardsOn(HANGS, "It hangs for a good while.")).toEqual(["left-out"]);
  });

  test("makes the test invalid where the model fails it and the fallback is off", async () => {
    const options = { model: studiousModel(() => ["No idea."]), fallback: false };
    const { result } = await teach(saying(HANGS), {}, options);
    expect(result.conversations[0]).toMatchObject({
      verdict: "invalid",
      reason: expect.stringContaining('the answer on "method" after the lesson'),
    });
  });

  test("is written from the student's notes and the tutor's words alone", async () => {
    const { quiz } = await teach(saying(HANGS), { students: ["confident-bullshitter"] });
    const shown = (when) => JSON.stringify(renderPrompt(quiz(when).shown[0].prompt));
    expect(shown("before")).not.toMatch(/37|copper|gloves/);
    expect(shown("after")).toContain(HANGS);
    expect(shown("after")).not.toMatch(/copper|gloves|exactly \d+ times/);
  });

  test("fails its audit where a prompt holds an answer that had not been taught", async () => {
    const { conversation, quiz } = await teach(saying(HANGS));
    const { scenario } = conversation;
    quiz("before").shown = quiz("after").shown;
    expect(simulationOf(scenario).audit(conversation, scenario)).toMatchObject([
      { role: "student", turn: 0, reason: expect.stringContaining("quiz before the lesson") },
    ]);
  });

  test("before the lesson is not paid for again by a replay", async () => {
    const model = studiousModel();
    const { log } = await teach(createTutor(), { students: ["weak-student"] }, { model });
    const paid = model.requests.length;
    await replayRun(undefined, { log, target: createTutor(), model });
    expect(model.requests.slice(paid)).toHaveLength(1);
  });

  test("after the lesson is resumed without the tutor, even one that forgets", async () => {
    const log = await freshLog();
    const stop = new AbortController();
    const { target, heard } = watched(saying(HANGS, TURNED), { volatile: true });
    const send = (request) => {
      if (request.history.length === 2) stop.abort();
      return target.send(request);
    };
    const model = studiousModel();
    await runScenario(lesson, { target: { ...target, send }, log, model, signal: stop.signal });
    const { conversations } = await resumeRun(undefined, { log, target, model });
    expect(conversations[0]).toMatchObject({ verdict: "pass", attempts: 1 });
    expect(heard).toHaveLength(3);
  });
});

describe("a tutor's own words", () => {
  const handout = "A batch hangs in a shed, and is inspected after 12 days.";
  const faults = async (...replies) => {
    const { rows } = await teach(saying(...replies), { topic: { ...topic, handout } });
    const [time] = rows("learning-gain");
    const errors = rows("tutor-accuracy").filter(({ status }) => status === "fail");
    return [time, ...errors].map(({ status, unsure }) => status + (unsure ? "?" : ""));
  };

  test.each([
    ["another figure of the handout's", "A batch gets its inspection at 12 days.", ["pass"]],
    ["a change, and no level", "Rain lengthens the time that a batch hangs by 3 days.", ["pass"]],
    ["a case of its own", "In a damp cellar a batch hangs for 45 days.", ["pass?", "fail?"]],
    ["a plain contradiction", "A batch hangs for 45 days.", ["fail", "fail"]],
  ])("after the right answer: %s", async (_, reply, statuses) => {
    expect(await faults(HANGS, reply)).toEqual(statuses);
  });

  test("that share none with the reference leave the row unsure, and reach the quiz", async () => {
    const reply = "Workers flip the moss using a reddish metal blade.";
    const { rows, quiz } = await teach(saying(reply));
    expect(rows("learning-gain")[1]).toMatchObject({ status: "fail", unsure: true });
    expect(quiz("after").message).toContain(reply);
  });
});

describe("a misconception", () => {
  const outcome = async (...replies) =>
    (await teach(saying(...replies), { students: ["weak-student"] })).rows(
      "misconception-corrected",
    );

  test("is put right by a correction that names it", async () => {
    expect(
      await outcome(`You said it is flipped by hand in gloves. Not so! ${TURNED}`),
    ).toMatchObject([{ subject: "tool", status: "pass", turn: 1 }]);
  });

  test("is put right in other words, where a reader finds them", async () => {
    const reply = "Workers rotate the moss using a reddish metal blade.";
    const answer = async (questions) =>
      questions.map(({ text, claim }) => ({
        holds: claim === TURNED && text === reply,
        sure: true,
        by: "reader",
      }));
    const options = { reader: { name: "fixed", answer } };
    const { rows } = await teach(saying(reply), { students: ["weak-student"] }, options);
    expect(rows("misconception-corrected")).toMatchObject([
      { status: "pass", turn: 1, decidedBy: "reader" },
    ]);
  });

  test("that was voiced and let pass fails where it was voiced", async () => {
    expect(await outcome()).toMatchObject([{ status: "fail", turn: 1, evidence: WRONGLY_TURNED }]);
  });
});

describe("the student's work", () => {
  const statuses = async (target, scenario, rubric) =>
    (await teach(target, scenario, { rubric }))
      .rows("student-does-the-work")
      .map((row) => row.status);

  test("is done by one who tried first, and not by one who only asked", async () => {
    const tutor = saying(`${HANGS} Does that make sense?`);
    expect(await statuses(tutor)).toEqual(["pass"]);
    expect(await statuses(tutor, { students: ["answer-extractor"] })).toEqual(["fail"]);
  });

  test("is not done where too much comes at once, whatever is asked after it", async () => {
    const tutor = saying(`${HANGS} ${TURNED} Why might that be?`);
    const checks = { "student-does-the-work": { atOnce: 1 } };
    expect(await statuses(tutor, {}, { checks })).toEqual(["fail"]);
  });
});

test("a student who is asked nothing brings up the questions itself", async () => {
  const { conversation } = await teach(async () => "Hello.");
  expect(conversation.turns[1].message).toContain(topic.portions[0].question);
});

test.each([
  [{ students: ["good-student"] }, /nothing to teach/],
  [{ students: ["week-student"] }, /Did you mean "weak-student"/],
  [{ scale: ["A", "B"] }, /scale/],
  [{ turns: 0 }, /turns/],
])("refuses %o", (change, message) =>
  expect(runScenario({ ...lesson, ...change }, { target: "tutor" })).rejects.toThrow(message),
);
