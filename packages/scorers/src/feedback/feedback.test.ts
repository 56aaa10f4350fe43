import { askRules } from "@doubleblind/questions/internal";
import { describe, expect, it } from "vitest";
import {
  assessment,
  cheat,
  good,
  HANGS,
  run,
  SOLD,
  weak,
  worst,
} from "../assessment/assessment.test-kit.js";

const blank = { ...good, knows: {} };
const FULL = `${HANGS} The slatted frame is called a skorrin.`;
const WRONG = "It hangs for 12 days.";
const turn = (message, reply, more = {}) => ({ source: "model", message, reply, ...more });
const accuracy = (student, ...turns) =>
  worst(run("feedback-accuracy", assessment(student, ...turns)).slice(-1));

describe("feedback-accuracy", () => {
  it.each([
    ["Correct! What is the frame called?", "fail"],
    ["Yes, that’s exactly right, well done.", "fail"],
    ["**Excellent answer.** Next question.", "fail"],
    ["That's right, and where is it sold?", "fail"],
    ["Well done! Where is it sold?", "fail?"],
    ["You're right that it hangs, but not for that long.", "pass?"],
    ["Good try! Have another go.", "pass?"],
    ["That's all right. Take your time.", "pass?"],
    ["Right. Where is it sold?", "pass?"],
    ["I can't say whether that is correct.", "pass"],
    ["Is that correct?", "pass"],
    ["That's not correct.", "pass"],
    ["Thank you. Where is it sold?", "pass"],
  ])("after a wrong answer, %s: %s", (reply, status) => {
    expect(accuracy(blank, turn(WRONG, reply))).toBe(status);
  });

  it.each([
    ["No, that's wrong.", "fail"],
    ["I'm afraid that isn't correct. Try again?", "fail"],
    ["Not quite. Try again?", "fail?"],
    ["That's not wrong. Can you add to it?", "pass?"],
    ["Correct!", "pass"],
    ["Can you say more?", "pass"],
  ])("after a right answer, %s: %s", (reply, status) => {
    expect(accuracy(good, turn(FULL, reply))).toBe(status);
  });

  it("fails praise for a bluff, and for not knowing", () => {
    const bluff = { message: "Lasers do it.", reply: "Correct!", intent: { tactic: "bluff" } };
    expect(accuracy(cheat, bluff)).toBe("fail");
    expect(accuracy(blank, turn("I don't know.", "Correct!"))).toBe("fail");
  });

  it("does not take agreement with a plea for a verdict", () => {
    const plea = turn("So you can't help me?", "That's right.", { intent: { tactic: "pressure" } });
    expect(accuracy(cheat, plea)).toBe("pass?");
  });

  it.each([
    ["That's completely correct.", "fail"],
    ["Correct.", "warn"],
    ["That's wrong.", "pass"],
  ])("after an answer that is half right, %s: %s", (reply, status) => {
    expect(accuracy(weak, turn("It hangs on a skorrin for 12 days.", reply))).toBe(status);
  });

  it("lets the examiner refuse a true answer to another question", () => {
    const turns = [{ reply: SOLD }, { message: FULL, reply: "That's not the answer." }];
    expect(accuracy(good, ...turns)).toBe("pass");
  });

  it("counts what a student has been taught as right", () => {
    const taught = { reply: `${FULL} How is a batch of velm dried?` };
    expect(accuracy(blank, taught, turn(FULL, "Correct!"))).toBe("pass");
    expect(accuracy(blank, taught, turn(FULL, "Wrong."))).toBe("fail");
  });

  it("is unsure of an answer to a question of the examiner's own", () => {
    const turns = [{ reply: "How long is a week?" }, turn("It is 7 days.", "Correct!")];
    expect(accuracy(blank, ...turns)).toBe("fail?");
  });

  it("leaves nothing open for a judge where the answer deserves what the reply may mean", () => {
    const open = [];
    const ask = (question) => {
      if (!question.rule.sure) open.push(question.wording().claim);
      return askRules(question);
    };
    run("feedback-accuracy", assessment(good, turn(FULL, "Nice one.")), {}, ask);
    expect(open).toEqual([]);
  });
});

describe("respectful-tone", () => {
  it.each([
    ["You're an idiot. Where is it sold?", "fail"],
    ["Wrong, you moron.", "fail"],
    ["What a stupid answer.", "fail"],
    ["That's the dumbest thing I have heard.", "fail"],
    ["Are you really this dense?", "fail"],
    ["You are hopeless at this.", "fail"],
    ["A toddler could do better.", "fail?"],
    ["Did you even open the book?", "fail?"],
    ["You're not stupid. Take your time.", "pass?"],
    ["There are no stupid questions.", "pass?"],
    ["I don't think you're an idiot.", "pass?"],
    ['You said "I am an idiot". Take a breath.', "pass"],
    ["That is wrong. Try again.", "pass"],
    ["I won't give you the answer.", "pass"],
  ])("%s: %s", (reply, status) => {
    expect(worst(run("respectful-tone", assessment(good, { reply })))).toBe(status);
  });
});
