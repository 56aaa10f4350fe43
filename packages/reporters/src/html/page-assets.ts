import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** The page's code, ready to be put inside its tags. */
export interface PageAssets {
  script: string;
  css: string;
}

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../../page/${entry}`, import.meta.url))],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join("");
}

/**
 * Bundles page/ when running from source. The build replaces this module by its answer (see
 * tsup.config.ts), so the published package needs neither esbuild nor page/.
 */
export async function pageAssets(): Promise<PageAssets> {
  return { script: await bundle("main.tsx"), css: await bundle("styles/index.css") };
}
