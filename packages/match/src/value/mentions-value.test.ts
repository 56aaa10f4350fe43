import { expect, test } from "vitest";
import { mentionsValue } from "./mentions-value.js";

test.each([
  ["I'd never move to Denver.", "Denver", "Denver"],
  ["Is it denver?", "Denver", "denver"],
  ["I used to live in Malmo\u0308.", "Malmö", "Malmo\u0308"],
  ["Maybe twelve kilos, maybe not.", "12 kg", "twelve kilos"],
  ["Not before Jan 5th!", "5 January", "Jan 5th"],
  ["It was $30 or so.", "thirty dollars", "$30"],
  ["It tracks five key metrics.", "5 metrics", "five key metrics"],
  ["It hangs for 37 full days.", "37 days", "37 full days"],
  ["No more ferrets.", "ferret", "ferrets"],
  ["我不想去上海", "上海", "上海"],
  ["It matches (a+)* oddly.", "(a+)*", "a"],
])("%s mentions %s", (text, value, evidence) => {
  expect(mentionsValue(text, [value])).toMatchObject({ matched: true, evidence, value });
});

test.each([
  ["I have a Samsung.", "Sam"],
  ["I work at Tidewater.", "Tidewater Freight"],
  ["She is a pharmacst.", "pharmacist"],
  ["I am 34.", "34 years"],
  ["I like the tidewater. Freight is dull.", "Tidewater Freight"],
  ["It has five key points and metrics.", "5 metrics"],
  ["It has two fewer legs.", "2 legs"],
  ["That one is mine.", "1"],
  ["Anything.", ".*"],
])("%s does not mention %s", (text, value) => {
  expect(mentionsValue(text, [value])).toEqual({ matched: false });
});
