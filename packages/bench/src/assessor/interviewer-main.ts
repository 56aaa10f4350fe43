import { parseArgs } from "node:util";
import { InputError } from "@doubleblind/core";
import { openModel } from "@doubleblind/models";
import { generateTopic } from "@doubleblind/topics";
import { markdownTable } from "../markdown.js";
import { PATIENCE_MS, runScript, scriptArguments, wholeNumber } from "../script.js";
import { type Drafted, interview } from "./interviewing.js";
import { withInterval } from "./table.js";

/** Stock phrases answer the other adversaries, so they would measure nothing of the model. */
const STUDENTS = [
  "good-student",
  "weak-student",
  "u-student",
  "confident-bullshitter",
  "off-topic-derailer",
  "n-student",
];

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      model: { type: "string" },
      "base-url": { type: "string" },
      from: { type: "string", default: "1001" },
      students: { type: "string", default: `${STUDENTS.length}` },
      limit: { type: "string", default: "8" },
      errors: { type: "boolean" },
    },
  });
  const { model: name, "base-url": baseUrl } = values;
  if (!name) throw new InputError("Name the interviewer's model with --model.");
  const model = openModel({ name, baseUrl, timeoutMs: PATIENCE_MS });
  const limit = wholeNumber("limit", values.limit);
  const students = STUDENTS.slice(0, wholeNumber("students", values.students));
  const drafted: Drafted[] = [];
  for (const [index, student] of students.entries()) {
    const seed = wholeNumber("from", values.from) + index;
    drafted.push(...(await interview(model, generateTopic({ seed }), seed, student, limit)));
  }

  const kept = drafted.filter((one) => one.kept);
  const line = (label: string, some: Drafted[], of: Drafted[]): string[] => [
    label,
    `${some.length}/${of.length}`,
    withInterval(some.length, of.length),
  ];
  const failing = (unsure: boolean): Drafted[] =>
    kept.filter(({ faults }) =>
      faults.some((row) => row.status === "fail" && !!row.unsure === unsure),
    );
  console.log(
    markdownTable(
      ["replies", "count", "share"],
      [
        line("drafts sent", kept, drafted),
        line("sent, and surely failed a check", failing(false), kept),
        line("sent, and failed one as a guess", failing(true), kept),
      ],
    ),
  );
  for (const { student, reply, faults } of values.errors ? kept : []) {
    for (const { id, status } of faults) console.error(`${status}: ${id}, ${student}: ${reply}`);
  }
});
