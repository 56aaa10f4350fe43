import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The scenarios that come with Doubleblind: inside the package once installed, else atop the checkout. */
export function shippedScenarios(): string {
  for (let folder = dirname(fileURLToPath(import.meta.url)); ; folder = dirname(folder)) {
    const scenarios = join(folder, "scenarios");
    if (existsSync(join(scenarios, "topics"))) return scenarios;
    if (folder === dirname(folder))
      throw new Error("This installation lacks its scenarios folder.");
  }
}

export function shippedTopics(): string[] {
  const folder = join(shippedScenarios(), "topics");
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}
