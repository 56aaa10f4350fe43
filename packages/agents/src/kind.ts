import type {
  ChatRequest,
  Conversation,
  Memory,
  PlannedConversation,
  Problem,
  Scenario,
  ScenarioPlan,
  ToolCall,
  Topic,
} from "@doubleblind/core";
import type {
  AssessmentDefinition,
  Attempt,
  ConversationState,
  ScenarioDefinition,
} from "@doubleblind/core/internal";
import type { Ask } from "@doubleblind/questions";
import type { Breach } from "./breach.js";
import type { Cue } from "./cue.js";
import type { Step } from "./steps.js";

/** A scenario with what its plan froze. */
export interface Planned<S extends Scenario> extends Pick<PlannedConversation, "frozen"> {
  scenario: S;
}

/** A conversation whose user is open at the target. */
export interface Underway<S extends Scenario = Scenario>
  extends Pick<ConversationState, "compositions" | "quiz"> {
  plan: PlannedConversation & Planned<S>;
  attempt: Attempt;
}

/** What planning one trial may draw on. */
export interface TrialContext {
  /** The run's seed. */
  seed: number;
  trial: number;
  generateTopic(options: Omit<TopicRecipe, "fresh"> & { seed: number }): Promise<Topic>;
}
type TopicRecipe = Extract<AssessmentDefinition["topic"], { generate: object }>["generate"];

type Range = readonly [min: number, max: number];

/** How much a conversation takes. */
export interface Size {
  /** The most messages and probes that the target gets. */
  messages: number;
  /** The calls for each role, if no draft is rejected. */
  calls: { director?: Range; persona?: Range; target?: Range };
}

/**
 * What happens to a target while the run is stopped is not its failure. Each `on` method gives a reason
 * to start again as a fresh user, or nothing when the attempt is still a fair test.
 */
export interface Recovery<S extends Scenario> {
  /** Whether the target has had its last word, so that what it has lost since does not matter. */
  isOver?(now: Underway<S>): boolean;
  /** Asked when the conversation is resumed. */
  onResume?(now: Underway<S>): string | undefined;
  /** Asked next, if there has been a turn, with the memory that the target shows now. */
  onMemory?(now: Underway<S>, memory: Memory): string | undefined;
  /** Asked when the target refuses a message. */
  onRefusal?(now: Underway<S>): string | undefined;
  /** Asked at the end, when the answers may show that something was forgotten. */
  onFinish?(now: Underway<S>): string | undefined;
}

export const FORGOT = "The target lost its memory while the run was stopped.";

/** How a kind of test is played. Nothing here calls a model or a target: the runner does. */
export interface Simulation<S extends Scenario = Scenario, Definition = ScenarioDefinition> {
  /** What the log freezes for one trial. */
  plan(definition: Definition, context: TrialContext): Promise<Omit<ScenarioPlan, "conversations">>;
  /** Whether each trial has a plan of its own. Otherwise they share the first. */
  variesByTrial?(definition: Definition): boolean;
  /** What `validate` remarks on in a scenario that can be run. */
  warnings?(definition: Definition): Problem[];
  /** Those of them that would spoil a run, which repeats them as it starts. */
  cautions?(definition: Definition): Problem[];
  size(planned: Planned<S>): Size;
  nextStep(now: Underway<S>): Step;
  /** For the message that is to be written next. It may `ask` what the target's last words meant. */
  cue(now: Underway<S>, ask: Ask): Cue;
  /** What goes to the target with each message. */
  briefing?(now: Underway<S>): Pick<ChatRequest, "assessment" | "tools">;
  /** A call with its result, where the scenario has tools for the harness to play. */
  play?(now: Underway<S>, call: ToolCall): ToolCall | undefined;
  recovery: Recovery<S>;
  /** Finds in an imported conversation what a run would have logged apart, such as probes. */
  fromTranscript?(conversation: Conversation, scenario: S): Conversation;
  /** Checks the information boundaries against the prompts that were logged. */
  audit(conversation: Conversation, scenario: S): Breach[];
}
