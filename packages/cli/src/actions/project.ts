import { relative } from "node:path";
import { InputError, type Syllabus, syllabusOf } from "@doubleblind/core";
import {
  type FileReport,
  initProject,
  loadScenarios,
  type TargetReport,
  tryTarget,
  validateFiles,
} from "@doubleblind/harness";
import {
  isScenarioKind,
  referenceFor,
  sampleOf,
  testKindOf,
  unignoredFiles,
} from "@doubleblind/harness/internal";
import { PROGRAM } from "../command-line.js";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { print, printJson } from "../output/output.js";
import { pacingOf, scoringOf, wantsJson } from "../settings/options.js";

export const init: Action = async ([folder = "."], settings) => {
  const kind = testKindOf(settings.kind ?? "memory");
  for (const file of await initProject(folder, { kind })) print(`Wrote ${relative(".", file)}`);
  const unignored = await unignoredFiles(folder);
  if (unignored.length > 0) {
    print(`\nTo keep keys and logs out of git, add to your .gitignore:\n${unignored.join("\n")}`);
  }
  print(
    `\nNext: \`${PROGRAM} run\` tests the built-in ${referenceFor(kind)}. Then point target.yaml at your own app.`,
  );
  return EXIT.passed;
};

function describeTarget({ target, message, reply, memory, checks, problem }: TargetReport): string {
  const { reply: text, ...rest } = reply;
  const extras = Object.entries(rest).filter(([, value]) => value !== undefined);
  const unsupported = checks.filter(({ needs }) => needs !== undefined);
  return [
    `\nSent to ${target}, as a throwaway user: ${message}`,
    `  reply: ${JSON.stringify(text)}`,
    ...extras.map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`),
    ...(memory ? [`  memory: ${JSON.stringify(memory)}`] : []),
    `Can be checked: ${checks
      .filter(({ needs }) => !needs)
      .map(({ id }) => id)
      .join(", ")}`,
    ...[...new Set(unsupported.map(({ needs }) => needs))].map(
      (needs) =>
        `Skipped without ${needs}: ${unsupported
          .filter((check) => check.needs === needs)
          .map(({ id }) => id)
          .join(", ")}`,
    ),
    ...(problem?.split("\n").map((line) => `error: ${line}`) ?? []),
  ].join("\n");
}

/** The target is tried for the first scenario, unless that has a topic and another has none. */
async function purposeOf(
  files: readonly FileReport[],
): Promise<{ kind?: string; topic?: Syllabus }> {
  const paths = files.filter(({ kind }) => isScenarioKind(kind)).map(({ path }) => path);
  const scenarios = paths.length > 0 ? await loadScenarios(paths) : [];
  const chosen = scenarios.find((scenario) => !("topic" in scenario)) ?? scenarios[0];
  if (!chosen || !("topic" in chosen)) return { kind: chosen?.kind };
  return { kind: chosen.kind, topic: syllabusOf(await sampleOf(chosen.topic)) };
}

export const validate: Action = async (args, settings) => {
  const { target } = settings.typed;
  const paths = args.length > 0 ? args : (settings.scenarios ?? []);
  if (paths.length === 0 && !target)
    throw new InputError("Name files or folders to check, or a --target to try.");

  const { checks } = await scoringOf(settings, undefined);
  const files = paths.length > 0 ? await validateFiles([...paths], { checks }) : [];
  const valid = files.every(({ problems }) => problems.length === 0);
  const json = wantsJson(settings);
  if (!json) {
    for (const { path, kind, problems, warnings = [] } of files) {
      print(problems.join("\n") || `${path}: a valid ${kind} file`);
      for (const warning of warnings) print(`warning: ${warning}`);
    }
  }

  const trial =
    target && valid
      ? await tryTarget({ target, ...(await purposeOf(files)), ...pacingOf(settings) })
      : undefined;
  if (json) printJson({ files, target: trial });
  else if (trial) print(describeTarget(trial));
  if (!valid) return EXIT.badInput;
  return trial?.problem ? EXIT.failed : EXIT.passed;
};
