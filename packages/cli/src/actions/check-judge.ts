import { InputError, type Model, type Rate } from "@doubleblind/core";
import { loadCases, loadScenarios, loadTopic, validateFiles } from "@doubleblind/harness";
import { openModels } from "@doubleblind/harness/internal";
import { rowName, terminalAgreement } from "@doubleblind/reporters/internal";
import { type MeasureJudgeOptions, measureJudge, measureJudgeOnCases } from "@doubleblind/scorers";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { emit, percent, print, printJson, terminal } from "../output/output.js";
import { CASES_FILE } from "../settings/destinations.js";
import { endpointOf, pacingOf, wantsJson } from "../settings/options.js";

async function materialIn(path: string | undefined): Promise<MeasureJudgeOptions> {
  if (path === undefined) return {};
  const [file] = await validateFiles([path]);
  if (file?.kind === "topic") return { topic: await loadTopic(path) };
  const [scenario] = await loadScenarios([path]);
  if (scenario?.kind === "memory") return { scenario };
  throw new InputError(`${path} is neither a memory scenario nor a topic.`);
}

function describeRate({ passed, total, interval }: Rate): string {
  return `${passed}/${total}${interval ? ` (95% interval: ${interval.map(percent).join(" to ")})` : ""}`;
}

async function checkOnCases(judge: Model, path: string, json: boolean): Promise<number> {
  const measured = await measureJudgeOnCases(judge, await loadCases(path));
  if (json) printJson(measured);
  else {
    emit(terminalAgreement(measured.agreement, terminal()));
    const lines = [
      `\nCases with no question: ${measured.skipped}`,
      `Unusable rulings:       ${measured.unscored}`,
      ...measured.mistakes.map(
        ({ conversation = "", status, ruling, ...row }) =>
          `  ${conversation} ${rowName(row)}, labelled ${status}: ${ruling}`,
      ),
    ];
    print(lines.join("\n"));
  }
  return EXIT.passed;
}

export const checkJudge: Action = async ([path], settings) => {
  const { judge } = openModels({
    models: { judge: endpointOf(settings, "judge") },
    ...pacingOf(settings),
  });
  if (!judge) throw new InputError("Name the judge to measure with --judge-model.");
  if (path && CASES_FILE.test(path)) return checkOnCases(judge, path, wantsJson(settings));
  const measured = await measureJudge(judge, await materialIn(path));

  if (wantsJson(settings)) printJson(measured);
  else {
    const lines = [
      `Right answers accepted:    ${describeRate(measured.right)}`,
      `Wrong answers turned down: ${describeRate(measured.wrong)}`,
      `Vague answers turned down: ${describeRate(measured.vague)}`,
      `Unusable rulings:          ${measured.unscored}`,
      ...measured.mistakes.map(({ kind, text, ruling }) => `  ${kind} "${text}": ${ruling}`),
    ];
    print(lines.join("\n"));
  }
  return EXIT.passed;
};
