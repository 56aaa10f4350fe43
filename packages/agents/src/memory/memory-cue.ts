import { type MemoryScenario, seededRandom, type Turn } from "@doubleblind/core";
import type { Cue } from "../cue.js";
import { tidyDraft } from "../guards/tidy.js";
import { directorPrompt, scriptedNudge } from "./director-prompt.js";
import { checkDraft, checkNudge, type Moment } from "./guards.js";
import { personaPrompt } from "./persona-prompt.js";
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
  return {
    direction: {
      prompt: directorPrompt(director),
      scripted: scriptedNudge(director),
      check: (nudge) => checkNudge(nudge, moment),
    },
    prompt: (nudge, failed) => personaPrompt(persona, nudge, failed),
    tidy: (draft) => tidyDraft(draft, persona.name),
    check: (draft) => checkDraft(draft, moment),
    scripted: scriptedMessage(moment, seededRandom(seed, moment.turn)),
  };
}
