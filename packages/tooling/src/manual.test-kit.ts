import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../workspace.js";

const FENCE = /^( *)(`{3,})([^\n`]*)\n([\s\S]*?)^\1\2$/gm;

export function readPage(file) {
  const text = readFileSync(join(ROOT, file), "utf8");
  const blocks = [...text.matchAll(FENCE)].map(({ 1: margin, 3: language, 4: code, index }) => ({
    where: `${file}:${text.slice(0, index).split("\n").length}`,
    language: language.trim(),
    code: code.replaceAll(new RegExp(`^${margin}`, "gm"), ""),
  }));
  return { file, blocks, prose: text.replaceAll(FENCE, "") };
}

/** The README, the docs and each package's README. */
export const pages = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, "packages")).map((id) => `packages/${id}/README.md`),
]
  .filter((file) => file.endsWith(".md") && existsSync(join(ROOT, file)))
  .map(readPage);

export const blocksIn = (...languages) =>
  pages.flatMap(({ blocks }) => blocks).filter(({ language }) => languages.includes(language));
