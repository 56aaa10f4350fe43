import { expect, it } from "vitest";
import { csvVariants, markdownVariants, terminalComparison, terminalVariants } from "../index.js";
import { sampleComparison } from "../samples.test-kit.js";
import { sampleVariants } from "./sample.test-kit.js";

it("marks a check only where its interval leaves out 0, and gives cost and latency", () => {
  const text = terminalVariants(sampleVariants("fast"));
  expect(text).toMatch(/recall +90% +✗ 50% +-40 \(-60 to -15\) +80% +-10 \(-30 to \+5\)\n/);
  expect(text).toMatch(/Median reply +100 ms +200 ms +300 ms\n/);
  expect(text).toMatch(/Target's cost +0\.50 +1\.00 +1\.50\n.* Cost +0\.75 +1\.25 +1\.75\n/s);
  expect(text).toContain("Never failed: abstention.");
});

it("repeats the baseline beside the variants that do not fit the terminal", () => {
  const lines = terminalVariants(sampleVariants("fast"), { width: 70 }).split("\n");
  expect(lines.filter((line) => /^ +recall +90%/.test(line))).toHaveLength(2);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(70);
});

it("adds checks and cost to a comparison of two runs, without a second pass rate", () => {
  const variants = sampleVariants("fast").variants.slice(0, 2);
  const text = terminalComparison({ ...sampleComparison("x"), variants });
  expect(text).toMatch(/Side by side.*recall.*Median reply/s);
  expect(text.match(/Pass rate/g)).toHaveLength(1);
});

it("keeps a label as text", () => {
  const hostile = sampleVariants("=1|@you\u001b[2J\n# x");
  expect(terminalVariants(hostile)).not.toContain("\u001b");
  expect(markdownVariants(hostile)).toContain("| `old` | `=1¦@you\\u001b[2J # x` | `third` |");
  expect(csvVariants(hostile)).toContain(`"'=1|@you`);
});
