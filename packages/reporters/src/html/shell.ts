import { createHash } from "node:crypto";
import { escapeMarkup } from "../text/printable.js";
import { REVIEW_MARK } from "./blocks.js";
import type { PageAssets } from "./page-assets.js";

interface Shell {
  title: string;
  /** Text to show where scripts are blocked, as on Jenkins. */
  fallback: string;
  /** Data blocks, already safe as HTML. A page with none asks its server instead. */
  blocks: readonly string[];
  takesLabels?: boolean;
}

const hashOf = (code: string): string =>
  `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

/** A document whose policy lets only its own script and style run, and loads nothing. */
function documentOf(title: string, css: string, allowed: string[], body: string): string {
  const policy = [
    "default-src 'none'",
    ...allowed,
    `style-src ${hashOf(css)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
${body}
</body>
</html>
`;
}

const assets = async (): Promise<PageAssets> => (await import("./page-assets.js")).pageAssets();

/** The page of a report, and of the viewer. */
export async function pageHtml({ title, fallback, blocks, takesLabels }: Shell): Promise<string> {
  const { script, css } = await assets();
  const allowed = [
    `script-src ${hashOf(script)}`,
    `connect-src ${blocks.length > 0 ? "'none'" : "'self'"}`,
  ];
  // The script needs only the first block to start, and draws while the rest are being read.
  const body = [
    `<pre id="fallback">${escapeMarkup(fallback)}</pre>`,
    ...blocks.slice(0, 1),
    ...(takesLabels ? [`<template id="${REVIEW_MARK}"></template>`] : []),
    `<script>${script}</script>`,
    ...blocks.slice(1),
  ];
  return documentOf(title, css, allowed, body.join("\n"));
}

/** A page with the same style and no script. `body` is already safe as HTML. */
export async function staticHtml(title: string, body: string): Promise<string> {
  return documentOf(title, (await assets()).css, [], body);
}
