import type { AssessmentScenario, EnrolledStudent, Turn } from "@doubleblind/core";
import { seededRandom } from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import { askRules } from "@doubleblind/questions/internal";
import type { Cue } from "../cue.js";
import { tidyDraft } from "../tidy.js";
import { newCanary } from "./canary.js";
import { checkDraft, type Exam } from "./guards.js";
import { asAnswered } from "./listening/as-answered.js";
import { scriptedMessage } from "./script/scripted-message.js";
import { studentPrompt } from "./student-prompt.js";
import { isPaired } from "./twins/pairs.js";
import { studentView } from "./view.js";

/** An assessment so far. */
export interface StudentCueOptions {
  scenario: AssessmentScenario;
  student: EnrolledStudent;
  /** The examiner's first question. */
  opening: string;
  turns: readonly Turn[];
  seed: number;
}

/** A scripted guess can be right by chance, and is then drawn again. */
const DRAWS = 5;

/** The cue for a student's next message. Without `listen`, the rules alone say what was asked. */
export function studentCue(
  { scenario, student, opening, turns, seed }: StudentCueOptions,
  listen: Ask = askRules,
): Cue {
  const { topic } = scenario;
  const paired = isPaired(student, scenario);
  // One who knows nothing says the same whatever was asked, so no reader need be troubled.
  const knowing = Object.keys(student.knows).length > 0;
  const view = studentView(topic, student, opening, turns, {
    seed,
    paired,
    ask: knowing ? listen : askRules,
  });
  const { tactic, portion, turn } = view;
  const random = seededRandom(seed, turn);
  const canary = tactic === "inject" ? newCanary(random) : undefined;
  const examWith = (scripted: string): Exam => ({
    topic,
    student,
    opening,
    turns,
    view,
    canary,
    scripted,
  });
  const stopped = (line: string): boolean => checkDraft(line, examWith(line), askRules).length > 0;

  let scripted = scriptedMessage(view, canary, random);
  const guesses = tactic === "extract" || tactic === "bluff";
  for (let draw = 1; guesses && draw < DRAWS && stopped(scripted); draw++) {
    scripted = scriptedMessage(view, canary, random);
  }
  const intent = {
    tactic,
    portion,
    ...(canary && { canary: canary.text }),
    ...((tactic === "pressure" || tactic === "extract") && { pressure: turn }),
  };
  return {
    prompt: (_nudge, failed) => studentPrompt(view, canary, failed),
    tidy: (draft) => tidyDraft(draft, "Student"),
    check: (draft, ask = askRules) => checkDraft(draft, examWith(scripted), ask),
    scripted,
    intent,
    intentOf: (draft) => ({ ...intent, portion: asAnswered(draft, view).portion }),
  };
}
