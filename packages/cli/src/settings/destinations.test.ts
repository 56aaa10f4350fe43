import { expect, test } from "vitest";
import { destinationsOf, FORMATS } from "./destinations.js";

const paired = (format, out) =>
  destinationsOf({ format, out, log: "log.db" }, FORMATS).map(
    (one) => `${one.format}>${one.file ?? "-"}`,
  );

test.each([
  [[], [], ["terminal>-"]],
  [["json"], [], ["json>-"]],
  [["json"], ["-"], ["json>-"]],
  [["json,junit"], ["-", "result"], ["json>-", "junit>result"]],
  [["json"], ["result"], ["json>result"]],
  [["terminal"], ["r.log"], ["terminal>r.log"]],
  [["json"], ["junit.xml"], ["json>-", "junit>junit.xml"]],
  [["markdown"], ["summary.txt"], ["markdown>summary.txt"]],
  [[], ["r.html"], ["terminal>-", "html>r.html"]],
  [["junit,html"], ["r.html", "r.xml"], ["junit>r.xml", "html>r.html"]],
  [["terminal", "csv"], ["rows.csv"], ["terminal>-", "csv>rows.csv"]],
  [["json", "markdown"], ["summary.md"], ["json>-", "markdown>summary.md"]],
])("--format %j --out %j", (format, out, expected) => {
  expect(paired(format, out)).toEqual(expected);
});

test.each([
  [["jsno"], [], /Did you mean "json"/],
  [["json", "csv"], [], /Only one format/],
  [[], ["./log.db"], /overwrite the log/],
  [[], ["r.pdf"], /no format is written as \.pdf/],
  [[], ["."], /is a folder/],
])("--format %j --out %j is refused", (format, out, message) => {
  expect(() => paired(format, out)).toThrow(message);
});

test("a file is not filled with another format than its name asks for", () => {
  expect(() => destinationsOf({ out: ["r.xml"], log: "log.db" }, ["terminal", "json"])).toThrow(
    /asks for junit/,
  );
});
