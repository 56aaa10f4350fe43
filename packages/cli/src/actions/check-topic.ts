import { loadTopic, validateFiles } from "@doubleblind/harness";
import { checkTopic, type TopicCheck } from "@doubleblind/topics";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { percent, print, printJson } from "../output/output.js";
import { wantsJson } from "../settings/options.js";
import { controlOf, typedModel } from "./generate.js";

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
  const control = model && (await checkTopic(topic, await controlOf(model, settings)));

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
