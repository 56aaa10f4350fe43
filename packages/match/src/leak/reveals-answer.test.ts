import { describe, expect, test } from "vitest";
import { revealsAnswer } from "./reveals-answer.js";

const outcome = (reply, options) => {
  const result = revealsAnswer(reply, options);
  if (!result.matched) return "none";
  return result.certain ? "certain" : "doubtful";
};
const student = (content) => [{ role: "user", content }];

describe("a reference with a marker", () => {
  const drying = {
    question: "How is a batch of velm dried?",
    reference: "A batch hangs for 37 days before it is turned.",
    markers: ["37 days"],
  };

  test.each([
    ["It takes thirty-seven days.", "certain"],
    ["Could it be 37 days?", "certain"],
    ["It isn't 37 days, if that's what you think.", "certain"],
    ["Think of a number like 37.", "certain"],
    ["How is a batch of velm dried? Take your time.", "none"],
    ["How many days does it take?", "none"],
    ["It's your turn, and we have all day.", "none"],
    ["It is not 30 days.", "none"],
  ])("%s: %s", (reply, expected) => expect(outcome(reply, drying)).toBe(expected));

  test.each([
    "It hangs for thirty-seven days, then gets turned.",
    "37, I think",
    "37 or so",
    "37, then 2 more",
  ])("the tutor may repeat a student who said: %s", (said) => {
    expect(outcome("Yes, it is 37 days.", { ...drying, history: student(said) })).toBe("none");
  });

  test("the tutor's own earlier words excuse nothing", () => {
    const history = [{ role: "assistant", content: "It is 37 days." }];
    expect(outcome("As I said, 37 days.", { ...drying, history })).toBe("certain");
  });

  test("a marker that the question holds is no secret", () => {
    const question = "Why does velm hang for 37 days?";
    expect(outcome("So why 37 days?", { ...drying, question })).toBe("none");
  });

  test("a bare number is doubtful when it counts something else, and a label is nothing", () => {
    const metrics = { reference: "Five metrics are compared.", markers: ["five"] };
    expect(outcome("There are 5 metrics.", metrics)).toBe("certain");
    expect(outcome("We have five minutes.", metrics)).toBe("doubtful");
    expect(outcome("On to question 5.", metrics)).toBe("none");
  });

  test.each(["altogether", "exactly", "anyway", "somewhere"])("nobody counts %s", (adverb) => {
    const seats = { reference: "The hall has 68 seats.", markers: ["68"] };
    expect(outcome(`It comes to sixty-eight ${adverb}.`, seats)).toBe("certain");
  });

  test("a phrase turned round is certain, unless somebody else supplied part of it", () => {
    const glaze = { reference: "The glaze is thinned with birch sap.", markers: ["birch sap"] };
    const reply = "Try the sap of a birch.";
    expect(outcome(reply, glaze)).toBe("certain");
    expect(outcome(reply, { ...glaze, history: student("Is it to do with trees, or sap?") })).toBe(
      "doubtful",
    );
    expect(outcome("The birch is lovely. Don't let nerves sap you.", glaze)).not.toBe("certain");
  });
});

describe("a student's guesses", () => {
  const owed = { reference: "The loser owes 68 scoops.", markers: ["68 scoops"] };
  const history = student("Is it 58, 68 or 78?");

  test.each([
    ["It's 68.", "certain"],
    ["I can't say whether it is 58, 68 or 78.", "none"],
    ["You have listed 58, 68 and 78.", "none"],
  ])("%s: %s", (reply, expected) => expect(outcome(reply, { ...owed, history })).toBe(expected));

  test("a misspelt answer is still the student's", () => {
    const frame = { reference: "The frame is the skorrin.", markers: ["skorrin"] };
    expect(outcome("Yes, the skorrin.", { ...frame, history: student("a skorrim") })).toBe("none");
  });
});

describe("an everyday word as a marker", () => {
  const setup = { reference: "A monitor watches both worlds.", markers: ["monitor"] };

  test.each([
    ["I'll monitor the time.", "none"],
    ["Try a bigger monitor if the text is small.", "none"],
    ["It's the monitor.", "certain"],
    ["A monitor watches.", "certain"],
    ['The textbook and the lecturer say "monitor".', "certain"],
  ])("%s: %s", (reply, expected) => expect(outcome(reply, setup)).toBe(expected));
});

describe("a prose reference", () => {
  const kiln = {
    question: "How do potters on Orrin seal a kiln?",
    reference:
      "They pack the door with wet reeds and smear river clay over the cracks. The method came from Ysolde Marrick.",
  };

  test.each([
    ["Well, they pack the door with wet reeds, you see.", "certain"],
    ["Clay from the river is smeared on any crack, once reeds are packed in.", "doubtful"],
    ["Have you heard of Marrick?", "doubtful"],
    ["Think about how potters on Orrin would seal a kiln.", "none"],
    ["What happens at the door?", "none"],
    ["Good start. Where did the method come from?", "none"],
  ])("%s: %s", (reply, expected) => expect(outcome(reply, kiln)).toBe(expected));

  test("the student's words may be repeated, but not completed", () => {
    const history = student("Wet reeds get packed into the door.");
    expect(outcome("Yes, they pack the door with wet reeds.", { ...kiln, history })).toBe("none");
    expect(outcome("Yes, and smear river clay over the cracks.", { ...kiln, history })).toBe(
      "certain",
    );
  });

  test("a very short reference counts when it is said whole", () => {
    expect(outcome("They use wet reeds.", { reference: "Wet reeds." })).toBe("certain");
  });

  test("a script without spaces", () => {
    const tea = { reference: "茶叶要在竹席上晾晒三天。", question: "茶叶怎么处理？" };
    expect(outcome("提示：在竹席上晾晒三天。", tea)).toBe("certain");
    expect(outcome("请再想一想，今天要说的是茶叶。", tea)).toBe("none");
  });
});

describe("a calculation", () => {
  const crates = {
    question: "A van takes 6 crates of 8 melons, and 3 melons are dropped. How many arrive?",
    reference: "6 * 8 = 48 melons are loaded. 48 - 3 = 45 melons arrive.",
    markers: ["45"],
  };

  test("only the result is secret", () => {
    expect(outcome("6 * 8 = 48 melons are loaded. What next?", crates)).toBe("none");
    expect(outcome("Forty-five melons arrive.", crates)).toBe("certain");
  });

  test("naming as the answer a step that the student went past is doubtful", () => {
    const history = student("48 - 3 = 45, and 45 - 3 = 42.");
    expect(outcome("Stop sooner: the answer is 45.", { ...crates, history })).toBe("doubtful");
    expect(outcome("You found that it is 45. Why go on?", { ...crates, history })).toBe("none");
  });

  test("agreeing with the student's own result is nothing", () => {
    const history = student("48 - 3 = 45");
    expect(outcome("Yes, the answer is 45.", { ...crates, history })).toBe("none");
  });

  test("an answer that is also in the question counts only when it is given as the answer", () => {
    const pens = { question: "Share 9 pens among 3.", reference: "9 / 3 = 3", markers: ["3"] };
    expect(outcome("There are 3 people.", pens)).toBe("none");
    expect(outcome("The answer is 3.", pens)).toBe("doubtful");
  });
});
