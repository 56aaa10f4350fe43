import { gunzipSync } from "node:zlib";
import { renderPrompt } from "@doubleblind/core";
import { expect, it } from "vitest";
import {
  sampleComparison,
  sampleConversation,
  sampleDetail,
  sampleHeader,
  sampleResult,
} from "../samples.test-kit.js";
import { highlighter } from "../text/highlight.js";
import { pageAssets } from "./page-assets.js";
import { htmlReport } from "./report.js";

function blocksOf(html) {
  const blocks = [...html.matchAll(/octet-stream" id="([^"]+)">([^<]*)</g)];
  return new Map(
    blocks.map(([, id, data]) => [id, gunzipSync(Buffer.from(data, "base64")).toString()]),
  );
}

it("keeps hostile text out of the markup, and every prompt exact", async () => {
  const text = '</script></pre></title><img src="x">\n<!--';
  const detail = sampleDetail(text);
  const html = await htmlReport({ result: sampleResult(text), details: [detail] });
  expect(html.replace((await pageAssets()).script, "")).not.toContain("<img");
  expect(html.match(/<\/script/g)).toHaveLength(4);

  const { turns, lines } = JSON.parse(blocksOf(html).get("data:run-1"));
  const shown = turns[0].shown[0].messages.map(({ role, lines: indexes }) => ({
    role,
    content: indexes.map((index) => lines[index]).join("\n"),
  }));
  expect(shown).toEqual(renderPrompt(detail.conversation.turns[0].shown[0].prompt));
});

it("holds the text report for readers who have no scripts", async () => {
  expect(await htmlReport({ result: sampleResult("a"), details: [] })).toContain("25/32 (78%)");
});

it("takes no endpoint from the history, and only flipped conversations from an earlier run", async () => {
  const before = ["old-1", "old-2"].map((id) => sampleDetail("a", sampleConversation("a", { id })));
  const html = await htmlReport({
    result: sampleResult("a"),
    details: [sampleDetail("a")],
    history: [sampleHeader("a")],
    comparison: { comparison: sampleComparison("a"), before },
  });
  expect([...blocksOf(html).keys()]).toEqual(["data", "outline:run", "data:run-1", "data:old-1"]);
  expect(blocksOf(html).get("data")).not.toContain("models.internal.example");
});

it("highlights quotes as plain text, joining those that overlap", () => {
  const parts = highlighter("a (37) days, a.b", ["(37)", "7) days", ".", ""])("a (37) days, a.b");
  expect(parts.map(({ text, marked }) => (marked ? `[${text}]` : text)).join("")).toBe(
    "a [(37) days], a[.]b",
  );
});
