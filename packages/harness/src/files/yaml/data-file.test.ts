import { InputError, memoryScenarioSchema, parseMemoryScenario } from "@doubleblind/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { z } from "zod";
import { INES, load, refusal } from "../folder.test-kit.js";
import { DataFile } from "./data-file.js";

const read = async (text, schema) => new DataFile("f.yaml", text).parse(schema, (input) => input);
const withName = (written) => INES.replace("first_name: Ines", `first_name: ${written}`);

describe("values that YAML would retype", () => {
  const WRITTEN = [
    "no",
    "007",
    "1.10",
    "2011-03-04",
    "1e3",
    "0x1F",
    "+44",
    "12:30",
    "True",
    "Null",
    ".inf",
    "12345678901234567890",
  ];

  it.each(WRITTEN)("keeps %s as written wherever text is taken", async (written) => {
    const scenario = await load(
      INES.replace("ines-changes-job", written)
        .replace("value: Amara", `value: ${written}`)
        .replace("[chemist]", written)
        .replace("Wrap up", written)
        .replaceAll("identity/first_name", written),
    );
    expect(scenario.name).toBe(written);
    expect(scenario.facts[written]).toEqual({ value: "Ines" });
    expect(scenario.facts["relationships/sister_name"].value).toBe(written);
    expect(scenario.facts["relationships/sister_occupation"].accept).toEqual([written]);
    expect(scenario.schedule[5].goal).toBe(written);
  });

  it.each([
    ["0.80", z.number(), 0.8],
    ["04", z.int(), 4],
    ["3", z.union([z.number(), z.literal("auto")]), 3],
    ["false", z.union([z.boolean(), z.literal("auto")]), false],
    ["[1.10, 1.5]", z.array(z.union([z.string(), z.number()])), ["1.10", 1.5]],
    ['"0.80"', z.number(), 0.8],
    ['"false"', z.boolean(), false],
    ['"7"', z.unknown(), "7"],
    ["no", z.boolean(), false],
    ["Yes", z.boolean().optional(), true],
    ["no", z.enum(["yes", "no"]), "no"],
    ["[0.70, 007, no, true, null]", z.json(), [0.7, "007", "no", true, null]],
    ["{ a: 0.70, b: 12345678901234567890 }", z.unknown(), { a: 0.7, b: "12345678901234567890" }],
    ["!!str 12", z.unknown(), "12"],
  ])("reads %s as its schema expects", async (text, schema, value) => {
    expect(await read(`v: ${text}`, z.object({ v: schema }))).toEqual({ v: value });
  });

  it("types an alias by where it is used", async () => {
    const schema = z.object({ a: z.number(), b: z.string() });
    expect(await read("a: &x 1.10\nb: *x", schema)).toEqual({ a: 1.1, b: "1.10" });
  });
});

describe("a scenario as people write it", () => {
  const data = parse(INES);

  it.each([
    ["JSON", JSON.stringify(data)],
    ["JSON with tabs and $schema", JSON.stringify({ $schema: "s.json", ...data }, null, "\t")],
    ["JSON with curly quotes", JSON.stringify(data, null, 2).replace(/"([\w/]+)"/g, "“$1”")],
    ["folded lines", stringify(data, { lineWidth: 30, indent: 4, indentSeq: false })],
    ["document marks", `%YAML 1.1\n---\n${INES}---\n`],
    ["curly quotes", withName("“Ines”").replace('"Where do I work?"', "‘Where do I work?’")],
    ["no-break spaces", INES.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))],
    ["a tab after a colon", INES.replace("at: 4", "at:\t4\t")],
    [
      "empty keys",
      `${INES.replace("closing: true", "closing: yes, targets: , newSession: ~")}generator:\n`,
    ],
    [
      "a merge key",
      INES.replace("{ value: Amara", "&sister { value: Amara").replace(
        "[chemist], person: sister",
        "[chemist], <<: *sister",
      ),
    ],
  ])("is the same with %s", async (_, text) => {
    expect(await load(text)).toEqual(parseMemoryScenario(data));
  });

  it.each([
    ["", "1:1: is empty."],
    [withName(""), '5:3: facts["identity/first_name"] is empty'],
    [INES.replace("    at: 4", "\tat: 4"), "12:1: this line is indented with a tab."],
    [`${INES}name: again`, '28:1: the key "name" is used twice.'],
    [withName("a\n  café: b\n  cafe\u0301: c"), '7:3: the key "café" is used twice.'],
    [withName("a\n  __proto__: { value: b }"), '6:3: "__proto__" cannot be a key.'],
    [withName("a\n  : b"), "6:1: a key is missing here."],
    [withName("{{name}}"), '5:25: a key is missing here. Text that starts with "{"'],
    [withName("Note: Ines"), '5:24: text that holds ": " must be in quotes.'],
    [withName("Flat #4"), '5:24: YAML takes " #" to start a comment.'],
    [withName("!important"), '5:24: text that starts with "!" must be in quotes.'],
    [withName("*Ines*"), '5:24: "*Ines*" names no anchor.'],
    [withName('"C:\\Users"'), "5:27: a backslash in double quotes"],
    [withName("“Note: Ines”"), "5:24: curly quotes do not quote"],
    [
      INES.replace('"dry humour, short messages"', "“dry, short”"),
      "3:38: curly quotes do not quote",
    ],
    [
      INES.replace("Wrap up", "Thanks, and bye"),
      '22:21: "and bye" has no value. Inside { }, text with a comma',
    ],
    [INES.replace("[Biscuit]", "[1,200 metres]"), "24:31: the comma in this number splits it"],
    [`${INES}---\n${INES}`, "28:1: a second document starts"],
    [`\`\`\`yaml\n${INES}\`\`\``, "1:1: this is a Markdown fence."],
    [`<<<<<<< HEAD\n${INES}`, "1:1: a merge conflict"],
    [`{ "kind": "memory",\n// mine\n"name": "a" }`, '2:1: a comment starts with "#"'],
    [`// mine\n{ "kind": "memory" }`, '1:1: a comment starts with "#"'],
  ])("is refused with its cause: %#", async (text, line) => {
    expect(await refusal(load(text))).toContain(`s.yaml:${line}`);
  });

  it("takes the names of built-in properties as keys", async () => {
    const { facts } = await load(INES.replaceAll("identity/first_name", "constructor"));
    expect(facts.constructor).toEqual({ value: "Ines" });
  });

  it("keeps control characters out of a message", async () => {
    const message = await refusal(load(INES.replace("[new_job]", '["\\e[2J"]')));
    expect(message).toContain('"\ufffd[2J" names no fact');
  });

  it("loads or is refused at a line, however it is mangled", async () => {
    const piece = fc.constantFrom(
      ..."\n\t :-,#&*!|>?'\"[]{}“%@",
      "",
      "&a ",
      "*a ",
      "<<: ",
      "---\n",
      "~",
      ": ",
    );
    const edits = fc.array(fc.tuple(fc.nat(INES.length), fc.nat(12), piece), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const text = changes.reduce(
          (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
          INES,
        );
        try {
          await new DataFile("f.yaml", text).parse(memoryScenarioSchema, parseMemoryScenario);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          for (const line of error.message.split("\n"))
            expect(line).toMatch(/^f\.yaml:\d+:\d+: \S/);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
