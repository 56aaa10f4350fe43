import { extname } from "node:path";
import { InputError, type Model, type Topic } from "@doubleblind/core";
import { loadTopic } from "@doubleblind/harness";
import { openModels, readerOf, toYaml } from "@doubleblind/harness/internal";
import { type CheckTopicOptions, generateTopic, twinTopic, writeTopic } from "@doubleblind/topics";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { emit, print, save } from "../output/output.js";
import { STDOUT } from "../settings/destinations.js";
import { pacingOf } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";

/** The model that was typed. One from the config file is there to voice people, not to write topics. */
export function typedModel(settings: Settings): Model | undefined {
  const name = settings.typed.model;
  return name
    ? openModels({ model: { name, baseUrl: settings.baseUrl }, ...pacingOf(settings) }).persona
    : undefined;
}

/** With no reader or judge named, the model marks its own answers against the references. */
export async function controlOf(model: Model, settings: Settings): Promise<CheckTopicOptions> {
  const reader = await readerOf({ reader: settings.reader });
  const { judgeModel: name, judgeBaseUrl = settings.baseUrl } = settings;
  const named = name
    ? openModels({ model: { name, baseUrl: judgeBaseUrl }, ...pacingOf(settings) }).persona
    : undefined;
  return { model, reader, judge: named ?? (reader ? undefined : model) };
}

async function topicFor(settings: Settings): Promise<Topic> {
  const { seed = 1, family, portions, difficulty, topicVersion, theme, like } = settings.typed;
  const model = typedModel(settings);
  if (theme && !model) throw new InputError("--theme needs a --model to write in it.");
  if (!like) {
    const options = { seed, version: topicVersion, family, portions, difficulty };
    return model ? writeTopic({ ...options, model, theme }) : generateTopic(options);
  }
  if (!model) throw new InputError("--like needs a --model to write the twin.");
  if ((family ?? portions ?? difficulty ?? topicVersion) !== undefined) {
    throw new InputError(
      "A twin takes its shape from --like. Leave out --family, --portions, --difficulty and --topic-version.",
    );
  }
  return twinTopic(await loadTopic(like), { seed, theme, ...(await controlOf(model, settings)) });
}

export function wantsYaml({
  typed: { format: [format] = [], out: [file] = [] },
}: Settings): boolean {
  if (format === undefined) {
    const extension = extname(file ?? "").toLowerCase();
    if (["", ".yaml", ".yml", ".json"].includes(extension)) return extension !== ".json";
    throw new InputError(
      `--out ${file}: no format is written as ${extension}. Use .yaml or .json, or name a --format.`,
    );
  }
  if (format === "yaml" || format === "json") return format === "yaml";
  throw new InputError(`This command writes "yaml" or "json", not "${format}".`);
}

export async function output(
  value: object,
  yaml: boolean,
  [file = STDOUT]: readonly string[] = [],
): Promise<void> {
  const text = yaml ? toYaml(value) : `${JSON.stringify(value, null, 2)}\n`;
  if (file !== STDOUT) await save(file, text);
  else emit(text);
}

export const newTopic: Action = async (_, settings) => {
  const { handout, out } = settings.typed;
  const yaml = wantsYaml(settings);
  const topic = await topicFor(settings);

  if (handout !== true || out) await output(topic, yaml, out);
  if (handout === true) print(topic.handout ?? "");
  else if (handout) await save(handout, `${topic.handout}\n`);
  return EXIT.passed;
};
