import fc from "fast-check";
import iconv from "iconv-lite";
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
    ["UTF-32", bytes("\xff\xfe\0\0a\0\0\0"), "UTF-32"],
    ["a word processor's file", bytes("PK\x03\x04\x14\0\x06\0"), "is binary"],
    ["rich text", "{\\rtf1\\ansi kind: memory}", "is rich text"],
  ])("refuses %s rather than misread it", async (_, content, cause) => {
    expect(await refusal(read(content))).toContain(cause);
  });

  it.each([
    "Zoë",
    "Renée",
    "5 €",
    "it’s",
    "£5",
    "20°",
    "Muñoz",
    "São",
    "–",
    "“hi”",
    "Þór",
    "½",
    "voilà",
  ])("reads Windows-1252 that shows only in %s, however late", async (word) => {
    for (const text of [`name: ${word}\n`, `${"# notes\n".repeat(40_000)}name: ${word}\n`]) {
      expect(await read(iconv.encode(text, "windows-1252"))).toBe(text);
    }
  });

  it.each([
    ["windows-1251", "say: Меня зовут Иван, и я живу в Москве.\n"],
    ["cp932", "say: 私の名前はさくらです。東京に住んでいます。\n"],
  ])("reads %s", async (encoding, text) => {
    expect(await read(iconv.encode(text, encoding))).toBe(text);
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

  it("decodes any text alike from each marked Unicode encoding, wherever it is cut", async () => {
    async function decoded(bytes, cut) {
      const chunks = [bytes.subarray(0, cut), bytes.subarray(cut)];
      let text = "";
      for await (const piece of decode("f", chunks)) text += piece;
      return text;
    }
    const anyText = fc.string({ unit: "grapheme" }).map((text) => `a: ${text}\r\nb: e\u0301\r\n`);
    await fc.assert(
      fc.asyncProperty(anyText, fc.integer({ min: 8, max: 60 }), async (text, cut) => {
        const marked = `\ufeff${text}`;
        for (const form of [Buffer.from(marked), utf16(marked), utf16(marked).swap16()]) {
          expect(await decoded(form, cut)).toBe(await decoded(Buffer.from(text), 1000));
        }
      }),
      { seed: 1 },
    );
  });
});
