import { generateLife, generateTopic } from "@doubleblind/topics";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { inFolder, load } from "../folder.test-kit.js";
import { defineScenario } from "../scenarios/scenarios.js";
import { loadTopic } from "../scenarios/topic.js";
import { decode } from "../text/decode.js";
import { DataFile } from "./data-file.js";
import { toYaml } from "./to-yaml.js";

describe("toYaml", () => {
  it.each([1, 2, 3])("round-trips the topic and the life of seed %i", async (seed) => {
    const [topic, life] = [generateTopic({ seed }), generateLife({ seed })];
    inFolder({ "t.yaml": toYaml(topic) });
    expect(await loadTopic("t.yaml")).toEqual(topic);
    expect(await load(toYaml(life))).toEqual(await defineScenario(life));
  });

  it("writes paragraphs as a block", () => {
    expect(toYaml({ handout: "# Velm\n\nIt hangs." })).toBe(
      "handout: |-\n  # Velm\n\n  It hangs.\n",
    );
  });

  it("quotes what other parsers would retype", () => {
    const data = { values: ["no", "007", "1.10", "2011-03-04"], at: "12:30" };
    expect(parse(toYaml(data), { version: "1.1" })).toEqual(data);
  });

  it("round-trips any text", async () => {
    const awkward = fc.constantFrom(
      ..."\n\r\t \u00a0\ufeff\0:-,#&*!|>?'\"[]{}“”‘’\\10",
      "null",
      "no",
      "<<",
      "---",
      "a",
    );
    const text = fc
      .oneof(fc.string({ unit: awkward }), fc.string({ unit: "grapheme" }))
      .map((one) => one.normalize());
    const schema = z.object({ one: z.string(), list: z.array(z.string()) });
    await fc.assert(
      fc.asyncProperty(
        fc.record({ one: text, list: fc.array(text, { maxLength: 6 }) }),
        async (data) => {
          let saved = "";
          for await (const piece of decode("f", [Buffer.from(toYaml(data))])) saved += piece;
          const file = new DataFile("f", saved);
          expect(await file.parse(schema, (input) => input)).toEqual(data);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
