import { InputError, type Rate } from "@doubleblind/core";
import { loadScenarios, loadTopic, openModels, validateFiles } from "@doubleblind/harness";
import { type MeasureJudgeOptions, measureJudge } from "@doubleblind/scorers";
import { checkTopic, type TopicCheck } from "@doubleblind/topics";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { endpointOf, pacingOf, wantsJson } from "../options.js";
import { percent, print, printJson } from "../output.js";
import { typedModel } from "./generate.js";

function describeControl({ closedBook, openBook, contaminated }: TopicCheck): string[] {
  const weak =
    openBook < 0.5 ? " But the model did badly even with the handout, so this shows little." : "";
  return [
    `Closed book: ${percent(closedBook)} of the criteria`,
    `Open book:   ${percent(openBook)}`,
    contaminated
      ? "Refused as contaminated: the model answers this topic without having studied it."
      : `The model does not know this topic.${weak}`,
  ];
}

export const checkTopicFile: Action = async ([path = ""], settings) => {
  const topic = await loadTopic(path);
  const giveaways = (await validateFiles([path])).flatMap(({ problems }) => problems);
  const model = typedModel(settings);
  const control = model && (await checkTopic(topic, { model }));

  if (wantsJson(settings))
    printJson({ title: topic.title, giveaways, model: model?.name, ...control });
  else {
    const found = giveaways.length > 0 ? giveaways : ["No question gives an answer away."];
    const asked = control
      ? describeControl(control)
      : ["Add --model NAME to ask a model closed-book."];
    print([...found, ...asked].join("\n"));
  }
  return giveaways.length > 0 || control?.contaminated ? EXIT.failed : EXIT.passed;
};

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
