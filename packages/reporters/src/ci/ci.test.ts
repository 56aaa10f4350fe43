import { parse as parseCsv } from "csv-parse/sync";
import { XMLParser, XMLValidator } from "fast-xml-parser";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { forHostileText } from "../hostile.test-kit.js";
import {
  csvReport,
  jsonReport,
  junitReport,
  markdownComparison,
  markdownReport,
  printable,
} from "../index.js";
import {
  largeResult,
  sampleCheck,
  sampleComparison,
  sampleConversation,
  sampleResult,
} from "../samples.test-kit.js";

describe("junitReport", () => {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    isArray: (name) => name === "testsuite" || name === "testcase",
  });
  const read = (result) => parser.parse(junitReport(result)).testsuites;

  it("counts only the target's faults as failures, and names every case apart", () => {
    const verdicts = ["pass", "fail", "error", "invalid", "unscored"];
    const suites = read(
      sampleResult(
        "a",
        verdicts.map((verdict) => sampleConversation("a", { verdict })),
      ),
    );
    expect(suites).toMatchObject({ tests: "5", failures: "1", errors: "3" });
    const cases = suites.testsuite[0].testcase;
    expect(new Set(cases.map(({ name }) => name)).size).toBe(5);
    expect(cases.map(({ error }) => error?.type)).toEqual([
      undefined,
      undefined,
      ...verdicts.slice(2),
    ]);
    expect(cases[1].failure["#text"]).toContain("[not-stored, turn 1]");
  });

  it("is not green when a check of the run failed, or the run stopped early", () => {
    const passed = [sampleConversation("a", { verdict: "pass" })];
    const checks = [
      { ...sampleCheck({ id: "grade-order", status: "fail" }), scenario: "a", trial: 1 },
    ];
    expect(read(sampleResult("a", passed, { checks })).failures).toBe("1");
    expect(read(sampleResult("a", passed, { stopped: { reason: "budget" } })).errors).toBe("1");
  });

  it("is well-formed and holds only legal characters, whatever the text", () => {
    forHostileText((text) => {
      const xml = junitReport(sampleResult(text));
      expect(XMLValidator.validate(xml)).toBe(true);
      expect(xml).not.toMatch(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|\]\]>|<img/u);
    });
  });

  it("stays under GitLab's 30 MB with 10,000 wordy conversations", () => {
    const result = {
      ...largeResult(10_000, "<&>".repeat(150)),
      target: "a",
      engine: "a",
      rubric: "a",
      models: {},
    };
    for (const conversation of result.conversations) conversation.persona = "Ines";
    expect(Buffer.byteLength(junitReport(result))).toBeLessThan(30_000_000);
  });
});

describe("csvReport", () => {
  const read = (result) => parseCsv(csvReport(result), { columns: true });

  it("has a row for each check, and keeps a conversation that has none", () => {
    const broken = sampleConversation("b", { verdict: "error", reason: "Refused.", checks: [] });
    expect(read(sampleResult("a", [sampleConversation("a"), broken]))).toMatchObject([
      { conversation: "run-1", check: "fact-extraction", status: "pass", confidence: "0.9" },
      { status: "fail", blame: "not-stored", turn: "1" },
      { verdict: "error", check: "", reason: "Refused." },
    ]);
  });

  it.each(["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "\t=1", " =1", "\n=1"])("defuses %j", (text) => {
    expect(read(sampleResult(text))[1].evidence).toBe(`'${text}`);
  });

  it("keeps any text in its own cell", () => {
    forHostileText((text) => {
      expect([printable(text), `'${printable(text)}`]).toContain(
        read(sampleResult(text))[1].evidence,
      );
    });
  });
});

describe("Markdown", () => {
  const tagsOf = (markdown) => marked.parse(markdown, { gfm: true }).match(/<\/?\w+/g);

  it("opens with the verdict, and gives each failure's cause", () => {
    expect(markdownReport(sampleResult("a"))).toMatch(
      /^## ✗ Doubleblind: fail.*\[not-stored, turn 1\]/s,
    );
    expect(markdownComparison(sampleComparison("a"))).toMatch(/Regression.*interval -60 to -15/s);
  });

  it("renders to the same elements whatever the text", () => {
    const render = (text) =>
      [markdownReport(sampleResult(text)), markdownComparison(sampleComparison(text))].map(tagsOf);
    forHostileText((text) => expect(render(`${text} www.example.com`)).toEqual(render("a")));
  });

  it("fits a pull request comment at any size, and says what it left out", () => {
    const markdown = markdownReport(largeResult(10_000, "long ".repeat(200)));
    expect(markdown.length).toBeLessThan(65_536);
    expect(markdown).toContain("… and 9,975 more.");
  });
});

it("writes JSON that reads back the same and cannot drive a terminal", () => {
  forHostileText((text) => {
    const json = jsonReport(sampleResult(text));
    expect(JSON.parse(json)).toEqual(sampleResult(text));
    expect(json.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  });
});
