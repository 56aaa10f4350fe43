import { InputError, type Rate } from "@doubleblind/core";
import { loadScenarios, loadTopic, validateFiles } from "@doubleblind/harness";
import { openModels } from "@doubleblind/harness/internal";
import { type MeasureJudgeOptions, measureJudge } from "@doubleblind/scorers";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { percent, print, printJson } from "../output/output.js";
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

export const checkJudge: Action = async ([path], settings) => {
  const { judge } = openModels({
    models: { judge: endpointOf(settings, "judge") },
    ...pacingOf(settings),
  });
  if (!judge) throw new InputError("Name the judge to measure with --judge-model.");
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
