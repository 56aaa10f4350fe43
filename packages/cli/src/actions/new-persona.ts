import { InputError, type MemoryScenario } from "@doubleblind/core";
import { readText } from "@doubleblind/harness/internal";
import { generateLife, writeLife } from "@doubleblind/topics";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { warn } from "../output/output.js";
import type { Settings } from "../settings/settings.js";
import { output, typedModel, wantsYaml } from "./generate.js";

const LARGEST_FILLER_BYTES = 64 * 2 ** 20;

async function userMessagesIn(path: string): Promise<string[]> {
  const { readTranscripts } = await import("@doubleblind/targets");
  const text = await readText(path, { maxBytes: LARGEST_FILLER_BYTES });
  return readTranscripts(text, path, { onWarning: warn }).flatMap(({ turns }) =>
    turns.map(({ message }) => message),
  );
}

async function lifeFor(settings: Settings): Promise<MemoryScenario> {
  const { seed = 1, messages, sessions, culture, days, describe, filler } = settings.typed;
  if (describe === undefined) {
    if (settings.typed.model)
      throw new InputError("--model needs --describe, to say who to write.");
    const lines = filler === undefined ? undefined : await userMessagesIn(filler);
    return generateLife({ seed, messages, sessions, culture, days, filler: lines });
  }
  if ((sessions ?? culture ?? filler) !== undefined) {
    throw new InputError(
      "With --describe, the model writes the whole life. Leave out --sessions, --culture and --filler.",
    );
  }
  const model = typedModel(settings);
  if (!model) throw new InputError("--describe needs a --model to write the life.");
  return writeLife({ description: describe, model, seed, messages, days });
}

export const newPersona: Action = async (_, settings) => {
  const yaml = wantsYaml(settings);
  await output(await lifeFor(settings), yaml, settings.typed.out);
  return EXIT.passed;
};
