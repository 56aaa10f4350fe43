import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { CORE_URL } from "@doubleblind/core/internal";
import { MATCH_URL } from "@doubleblind/match/internal";
import { QUESTIONS_URL } from "@doubleblind/questions/internal";

/** A hash of the code behind every finding. Installs from git all have one version number. */
export async function checksVersion(): Promise<string> {
  const hash = createHash("sha256");
  for (const url of [CORE_URL, MATCH_URL, QUESTIONS_URL, import.meta.url]) {
    const folder = dirname(fileURLToPath(url));
    const files = await readdir(folder, { recursive: true });
    for (const file of files.filter((name) => /(?<!\.d)\.[cm]?[jt]s$/.test(name)).sort()) {
      hash.update(await readFile(join(folder, file)));
    }
  }
  return hash.digest("hex");
}
