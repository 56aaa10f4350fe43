import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { piecesFor } from "./pieces.js";
import { openReader, readerOn } from "./reader.js";

const filler = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => `On day ${from + n} the user watered the ferns.`).join(
    " ",
  );

function scripted() {
  const premises = [];
  const reader = readerOn("scripted", async () => async (premise) => {
    premises.push(premise);
    return premise.includes("cello")
      ? { support: 0.97, denial: 0 }
      : { support: 0.01, denial: 0.2 };
  });
  return { reader, premises };
}

const claim = "The user plays the cello.";

describe("a long text", () => {
  const text = `${filler(200)} The user took up the cello. ${filler(200, 200)}`;

  it("is read in a few pieces, and quoted where it matters", async () => {
    const { reader } = scripted();
    const [answer] = await reader.answer([{ text, claim }]);
    expect(answer).toMatchObject({ holds: true, sure: true, by: "reader", support: 0.97 });
    expect(answer.evidence).toContain("took up the cello");
    expect(reader.passes).toBe(4);
  });

  it("costs only its new pieces once it has grown", async () => {
    const { reader, premises } = scripted();
    await reader.answer([{ text: filler(25), claim }]);
    const before = reader.passes;
    await reader.answer([{ text: `${filler(25)} The user took up the cello.`, claim }]);
    expect(reader.passes - before).toBe(1);
    expect(new Set(premises).size).toBe(premises.length);
  });

  it("is cut into exact slices that fit, whatever it holds", () => {
    const anything = fc.array(
      fc.oneof(fc.string({ unit: "binary" }), fc.constant("x".repeat(700))),
    );
    const property = fc.property(anything, (parts) => {
      const whole = parts.join(". ");
      for (const piece of piecesFor(whole, claim)) {
        expect(whole).toContain(piece);
        expect([...piece].length).toBeLessThanOrEqual(480);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

it("reads the context before each piece, and never quotes it", async () => {
  const { reader, premises } = scripted();
  const [answer] = await reader.answer([{ text: "The cello.", context: "What do I play?", claim }]);
  expect([premises, answer.evidence]).toEqual([["What do I play? The cello."], "The cello."]);
});

it("finds no support in a blank text, without a pass", async () => {
  const { reader } = scripted();
  expect(await reader.answer([{ text: " ", claim }])).toMatchObject([{ holds: false }]);
  expect(reader.passes).toBe(0);
});

it("stops between two passes", async () => {
  const stop = new AbortController();
  const reader = readerOn("slow", async () => async () => {
    stop.abort();
    return { support: 0, denial: 0 };
  });
  await expect(reader.answer([{ text: filler(50), claim }], stop)).rejects.toThrow("aborted");
  expect(reader.passes).toBe(1);
});

describe("a folder", () => {
  function folder(weights) {
    const path = join(mkdtempSync(join(tmpdir(), "reader-")), "nli");
    mkdirSync(join(path, "onnx"), { recursive: true });
    for (const file of ["config.json", "tokenizer.json", "tokenizer_config.json"])
      writeFileSync(join(path, file), "{}");
    if (weights) writeFileSync(join(path, "onnx/model.onnx"), weights);
    return path;
  }
  const nameOf = async (model) => (await openReader({ model })).name;

  it("is named by what it holds, and not by where it is", async () => {
    expect(await nameOf(folder("a"))).toBe(await nameOf(folder("a")));
    expect(await nameOf(folder("a"))).not.toBe(await nameOf(folder("b")));
  });

  it("is refused by the file that it lacks", async () => {
    await expect(nameOf(folder())).rejects.toThrow("has no onnx/model.onnx");
    await expect(nameOf("./no-such-folder")).rejects.toThrow("neither a folder nor a name");
  });
});
