import { expect, test } from "vitest";
import { specifics } from "./specifics.js";

const values = (text) => specifics(text).map(({ value }) => value);

test("gives each name and number in order, as written and canonical", () => {
  expect(specifics("I met Zoë Adler's twenty-one cats in São Paulo.")).toEqual([
    { kind: "name", text: "Zoë Adler", value: "zoe adler" },
    { kind: "number", text: "twenty-one", value: "21" },
    { kind: "name", text: "São Paulo", value: "sao paulo" },
  ]);
});

test.each([
  ["Priya is my partner.", ["priya"]],
  ["Priya and I went out.", ["priya"]],
  ["Priya, my partner, cooks.", ["priya"]],
  ["Priya's away.", ["priya"]],
  ["Priya works most nights.", ["priya"]],
  ["Visited Lisbon with Dr. Okafor.", ["lisbon", "okafor"]],
  ["New York is loud.", ["new york"]],
  ["I bank with the Bank of Ireland and work at IBM.", ["bank of ireland", "ibm"]],
  ["I know Tom, Ann and Raj.", ["tom", "ann", "raj"]],
  ["I paid $1,200 on 3 March 2019.", ["1200", "3", "2019"]],
  ["I have one sister and spent one year abroad.", ["1", "1"]],
  ["Your brother's name is **Tom**.", ["tom"]],
  ['Your brother is called "Tom".', ["tom"]],
  ["Brother: Tom", ["tom"]],
])("%s", (text, expected) => expect(values(text)).toEqual(expected));

test.each([
  "Honestly, I'm shattered. Work was mad on Monday.",
  "Oh wow! Thanks. Sounds great, I LOVE it.",
  "Gardening is my thing. Cycling too.",
  "Dinner was late. Things are fine. Weekends are best.",
  "Pottery is relaxing. Sourdough takes patience.",
  "One of these days I'll get a couple of them, and no one will mind.",
  "First, give me a second. One day I'll go in June.",
  "1. Rest\n2. Drink water",
  "Mum says hi. OK?",
  "Unknown.",
  "Rent is high. Mountains and lakes are nice.",
  "",
])("nothing in: %s", (text) => expect(values(text)).toEqual([]));
