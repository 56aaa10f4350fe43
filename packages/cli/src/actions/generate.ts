import { extname } from "node:path";
import { InputError, type Model } from "@doubleblind/core";
import { openModels, toYaml } from "@doubleblind/harness/internal";
import { generateLife, generateTopic, writeTopic } from "@doubleblind/topics";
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

function wantsYaml({ typed: { format: [format] = [], out: [file] = [] } }: Settings): boolean {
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

async function output(
  value: object,
  yaml: boolean,
  [file = STDOUT]: readonly string[] = [],
): Promise<void> {
  const text = yaml ? toYaml(value) : `${JSON.stringify(value, null, 2)}\n`;
  if (file !== STDOUT) await save(file, text);
  else emit(text);
}

export const newTopic: Action = async (_, settings) => {
  const { seed = 1, family, portions, difficulty, theme, handout, out } = settings.typed;
  const yaml = wantsYaml(settings);
  const model = typedModel(settings);
  if (theme && !model) throw new InputError("--theme needs a --model to write in it.");
  const options = { seed, family, portions, difficulty };
  const topic = model ? await writeTopic({ ...options, model, theme }) : generateTopic(options);

  if (handout !== true || out) await output(topic, yaml, out);
  if (handout === true) print(topic.handout ?? "");
  else if (handout) await save(handout, `${topic.handout}\n`);
  return EXIT.passed;
};

export const newPersona: Action = async (_, settings) => {
  const { seed = 1, messages, sessions, culture, out } = settings.typed;
  await output(generateLife({ seed, messages, sessions, culture }), wantsYaml(settings), out);
  return EXIT.passed;
};
