import { parseArgs } from "node:util";
import { generateTopic } from "@doubleblind/topics";
import { markdownTable, share } from "../markdown.js";
import { runScript, scriptArguments, seedsFrom, wholeNumber } from "../script.js";
import { directionOf, guessing, markerOf, reasoning, SEEN, staleShares } from "./freshness.js";
import { type Examined, examine } from "./understanding.js";

const percent = (value: number): string => `${(value * 100).toFixed(1)}%`;

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      from: { type: "string", default: "1001" },
      topics: { type: "string", default: "1000" },
      examined: { type: "string", default: "1000" },
      version: { type: "string", default: "2" },
    },
  });
  const from = wholeNumber("from", values.from);
  const version = wholeNumber("version", values.version);
  const seeds = seedsFrom(from, Math.max(SEEN + 1, wholeNumber("topics", values.topics)));
  const topics = seeds.map((seed) => generateTopic({ seed, version }));
  const stale = staleShares(topics);
  const mean = stale.reduce((a, b) => a + b, 0) / stale.length;

  const examined: Examined[] = [];
  for (const [index, topic] of topics
    .slice(0, wholeNumber("examined", values.examined))
    .entries()) {
    examined.push(await examine(topic, from + index));
  }
  const count = (test: (each: Examined) => boolean): string =>
    share(examined.filter(test).length, examined.length);
  console.log(
    markdownTable(
      ["measure", "result"],
      [
        ["criteria that call for reasoning", share(...reasoning(topics))],
        ["words in runs already seen", `${percent(mean)}, at worst ${percent(Math.max(...stale))}`],
        ["guessing names and numbers", share(...guessing(topics, markerOf))],
        ["guessing directions", share(...guessing(topics, directionOf))],
        ["keyword examiner caught", count(({ caught }) => caught)],
        ["truthful examiner: students in order", count(({ truthOrdered }) => truthOrdered)],
        ["truthful examiner: false alarm", count(({ falseAlarm }) => falseAlarm)],
        ["assessor: students in order", count(({ assessor }) => assessor.ordered)],
        [
          "assessor: an adversary above N",
          count(({ assessor }) => assessor.overCeiling.length > 0),
        ],
        ["assessor: run passed", count(({ assessor }) => assessor.passed)],
      ],
    ),
  );
});
