import type { MemoryScenario, Turn } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import { askRules } from "@doubleblind/questions/internal";
import type { Cue } from "../cue.js";
import { tidyDraft } from "../tidy.js";
import type { Moment } from "./guards/guard.js";
import { checkDraft, checkNudge } from "./guards/index.js";
import { directorPrompt, scriptedNudge } from "./prompts/director.js";
import { personaPrompt } from "./prompts/persona.js";
import { scriptedMessage } from "./scripted-message.js";
import { directorView, personaView } from "./views.js";

/** A memory test so far. */
export interface MemoryCueOptions {
  scenario: MemoryScenario;
  turns: readonly Turn[];
  seed: number;
}

/** The cue for the persona's next message. */
export function memoryCue({ scenario, turns, seed }: MemoryCueOptions): Cue {
  const moment: Moment = { scenario, turn: turns.length + 1, previous: turns.at(-1)?.reply };
  const director = directorView(scenario, turns);
  const persona = personaView(scenario, turns);
  const fixed = scenario.schedule[turns.length]?.say !== undefined;
  return {
    direction: {
      prompt: directorPrompt(director),
      scripted: scriptedNudge(director),
      check: (nudge, ask = askRules) => checkNudge(nudge, moment, ask),
    },
    prompt: (nudge, failed) => personaPrompt(persona, nudge, failed),
    tidy: (draft) => tidyDraft(draft, persona.name),
    check: (draft, ask = askRules) => (fixed ? [] : checkDraft(draft, moment, ask)),
    scripted: scriptedMessage(moment, seededRandom(seed, moment.turn)),
    fixed,
  };
}
