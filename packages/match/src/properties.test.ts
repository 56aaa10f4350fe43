import fc from "fast-check";
import { expect, test } from "vitest";
import {
  admitsIgnorance,
  contentWords,
  isClosing,
  mentionsValue,
  revealsAnswer,
  sentences,
  specifics,
  statesValue,
} from "./index.js";

const check = (...property) => fc.assert(fc.property(...property), { seed: 7, numRuns: 400 });

const fragment = fc.oneof(
  fc.constantFrom(
    ...`not|don't|used to|or|maybe|from|bye|that's all|I|know|one|twenty|hundred|and|point|minus|3|4.5|1990|March|of|$|km|Ann|Lee|Dr.|J.|北京|サム|é|.|,|?|-|(|"|\n|=`.split(
      "|",
    ),
  ),
  fc.string({ unit: "binary", maxLength: 3 }),
);
const textOf = (maxLength) =>
  fc
    .array(fc.tuple(fragment, fc.constantFrom(" ", " ", "")), { maxLength })
    .map((parts) => parts.flat().join(""));
const [text, value] = [textOf(25), textOf(3)];

const name = fc
  .array(fc.constantFrom("ka", "lö", "vré", "zu", "thi", "ña"), { minLength: 3, maxLength: 4 })
  .map((syllables) => `Q${syllables.join("")}`);

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
function spell(n) {
  const rest = (size, link) => (n % size ? link + spell(n % size) : "");
  if (n < 20) return SMALL[n];
  if (n < 100) return TENS[Math.floor(n / 10) - 2] + rest(10, "-");
  if (n < 1000) return `${spell(Math.floor(n / 100))} hundred${rest(100, " and ")}`;
  if (n < 1e6) return `${spell(Math.floor(n / 1000))} thousand${rest(1000, " ")}`;
  return `${spell(Math.floor(n / 1e6))} million${rest(1e6, " ")}`;
}

test("on any text, evidence is a slice of it", () => {
  check(text, value, text, (written, wanted, other) => {
    for (const result of [
      statesValue(written, [wanted]),
      statesValue(written, [wanted], { question: other }),
      mentionsValue(written, [wanted]),
      revealsAnswer(written, { reference: other, markers: [wanted] }),
      isClosing(written, { previous: other }),
      admitsIgnorance(written),
    ]) {
      if (result.matched) expect(result.evidence).not.toBe("");
      if (result.evidence) expect(written).toContain(result.evidence);
      if ("start" in result) expect(written.slice(result.start, result.end)).toBe(result.evidence);
    }
    for (const specific of specifics(written)) expect(written).toContain(specific.text);
  });
});

test("whatever is stated for certain is mentioned", () => {
  check(text, value, (written, wanted) => {
    const whole = `${written} ${wanted}`;
    if (statesValue(whole, [wanted]).certain)
      expect(mentionsValue(whole, [wanted]).matched).toBe(true);
  });
});

test("a text with content mentions itself", () => {
  check(text, (written) => {
    fc.pre(contentWords(written).length > 0);
    expect(mentionsValue(written, [written]).matched).toBe(true);
  });
});

test("sentences lose nothing but white space", () => {
  check(text, (written) => {
    expect(sentences(written).join("").replace(/\s/g, "")).toBe(written.replace(/\s/g, ""));
  });
});

test("a number in words is that number and no other", () => {
  const number = fc.oneof(fc.nat(120), fc.nat(99_999_999));
  check(number, number, (n, other) => {
    expect(statesValue(`It is ${spell(n)}.`, [n.toLocaleString("en")]).matched).toBe(true);
    expect(statesValue(`It is ${spell(n)} days.`, [`${other} days`]).matched).toBe(n === other);
  });
});

test("a name is found in any case and normal form, but not inside a word", () => {
  check(name, fc.constantFrom("NFC", "NFD"), (written, form) => {
    expect(statesValue(`It is ${written.toUpperCase().normalize(form)}.`, [written]).certain).toBe(
      true,
    );
    expect(statesValue(`It is ${written.normalize(form)}burg.`, [written]).matched).toBe(false);
  });
});

test("a different surname never matches", () => {
  check(name, name, (surname, other) => {
    expect(statesValue(`You are Ines ${other}.`, [`Ines ${surname}`]).matched).toBe(
      surname === other,
    );
  });
});

test("nothing that the student said is revealed by repeating it", () => {
  check(text, value, (reference, marker) => {
    const history = [{ role: "user", content: reference }];
    const result = revealsAnswer(reference, { reference, markers: [marker], history });
    expect(result.certain).not.toBe(true);
  });
});

// Work that grew with the square of these lengths would not finish.
test.each(["a", ".", " ", "9", "Ann ", "not Ann, ", "one hundred and ", "Ann or ", "京", "bye? "])(
  "copes with a long run of %j",
  (unit) => {
    const long = `${unit.repeat(100_000 / unit.length)}\nYou live in Leeds.`;
    expect(statesValue(long, ["Leeds", "Ann Lee", "100 days", "京都"]).matched).toBe(true);
    expect(revealsAnswer(long, { reference: "Ann waits", markers: ["Leeds"] }).matched).toBe(true);
    expect(specifics(long).at(-1).text).toBe("Leeds");
    expect(admitsIgnorance(long).matched).toBe(false);
    expect(isClosing(long).matched).toBe(unit === "bye? ");
  },
);
