import { createHash } from "node:crypto";
import { escapeMarkup } from "../text/printable.js";

interface Shell {
  title: string;
  /** Text to show where scripts are blocked, as on Jenkins. */
  fallback: string;
  /** Data blocks, already safe as HTML. A page with none asks its server instead. */
  blocks: readonly string[];
}

const hashOf = (code: string): string =>
  `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

/** The whole page. Its policy lets only its own script and style run, and loads nothing. */
export async function pageHtml({ title, fallback, blocks }: Shell): Promise<string> {
  const { pageAssets } = await import("./page-assets.js");
  const { script, css } = await pageAssets();
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(css)}`,
    `connect-src ${blocks.length > 0 ? "'none'" : "'self'"}`,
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
<pre id="fallback">${escapeMarkup(fallback)}</pre>
${blocks.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}
