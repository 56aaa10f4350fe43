import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inFolder, refusal } from "../folder.test-kit.js";
import { decode } from "./decode.js";
import { readText } from "./read-text.js";

const TEXT = "name: Zoë\nsay: “It’s 5 € – señor Groß, ação”\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const bytes = (text) => Buffer.from(text, "latin1");

function read(content, options) {
  inFolder({ "f.txt": content });
  return readText("f.txt", options);
}

describe("readText", () => {
  it.each([
    ["a byte-order mark", `\ufeff${TEXT}`],
    ["UTF-16", utf16(`\ufeff${TEXT}`)],
    ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
    ["UTF-16 with no mark", utf16(TEXT)],
    ["big-endian UTF-16 with no mark", utf16(TEXT).swap16()],
    ["Windows-1252", bytes("name: Zoë\nsay: \x93It\x92s 5 \x80 \x96 señor Groß, ação\x94\n")],
    ["CRLF", TEXT.replaceAll("\n", "\r\n")],
    ["CR", TEXT.replaceAll("\n", "\r")],
    ["decomposed accents", TEXT.normalize("NFD")],
    ["Ctrl-Z at the end", `${TEXT}\x1a`],
  ])("gives the same text for %s", async (_, content) => {
    expect(await read(content)).toBe(TEXT);
  });

  it.each([
    ["Windows-1251", bytes("a: 1\nname: \xc8\xe2\xe0\xed"), "f.txt:2:7: this text is not in UTF-8"],
    ["Shift JIS", bytes("name: \x82\xb3\x82\xad\x82\xe7"), "this text is not in UTF-8"],
    ["Mac Roman", bytes("name: Ren\x8ee"), "f.txt:1:9: this text is not in UTF-8"],
    ["two encodings", Buffer.concat([Buffer.from("Zoë\n"), bytes("Zoë")]), "f.txt:1:2: "],
    ["a false mark", bytes("\xef\xbb\xbfa\nZoë"), "f.txt:2:3: is marked as UTF-8"],
    ["UTF-16 cut short", utf16(`\ufeff${TEXT}`).subarray(0, 9), "damaged or cut short"],
    ["UTF-32", bytes("\xff\xfe\0\0a\0\0\0"), "UTF-32"],
    ["a word processor's file", bytes("PK\x03\x04\x14\0\x06\0"), "is binary"],
    ["rich text", "{\\rtf1\\ansi kind: memory}", "is rich text"],
  ])("refuses %s rather than misread it", async (_, content, cause) => {
    expect(await refusal(read(content))).toContain(cause);
  });

  it("does not compose an accent onto an escape", async () => {
    expect(JSON.parse(await read('"\\n\u0303 n\u0303"'))).toBe("\n\u0303 ñ");
  });

  it("takes a file at the limit, and none past it", async () => {
    expect(await read("abcd", { maxBytes: 4 })).toBe("abcd");
    expect(await refusal(read("abcde", { maxBytes: 4 }))).toContain("larger than the limit");
  });

  it("says that a folder is not a file", async () => {
    inFolder({ "a/b": "" });
    expect(await refusal(readText("a"))).toContain("a: is a folder");
  });

  it("decodes any text alike from each Unicode encoding", () => {
    const anyText = fc.string({ unit: "grapheme" }).map((text) => `a: ${text}\n`);
    fc.assert(
      fc.property(anyText, (text) => {
        const forms = [Buffer.from(`\ufeff${text}`), utf16(text), utf16(`\ufeff${text}`).swap16()];
        for (const form of forms) expect(decode("f", form)).toBe(decode("f", Buffer.from(text)));
      }),
      { seed: 1 },
    );
  });
});
