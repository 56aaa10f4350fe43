import { simulationOf } from "@doubleblind/agents/internal";
import {
  type Correction,
  InputError,
  type Log,
  type RunHeader,
  type Scenario,
  type ScenarioPlan,
} from "@doubleblind/core";
import {
  correctedScenario,
  correctionsBetween,
  correctionText,
  isDerived,
  readPlan,
  termsOfCorrection,
  topicOf,
} from "@doubleblind/core/internal";
import { generateTopic } from "../runs/plan.js";
import { importedScenario } from "./imported.js";
import { loadTruths, type TruthSource, type Truths } from "./sources.js";

const MOST_NAMED = 5;

/** What was given is sound in itself, but cannot correct this run. */
export class NotCorrectable extends InputError {}

const nameOf = (one: { name: string } | { title: string }): string =>
  "name" in one ? `scenario "${one.name}"` : `topic "${one.title}"`;

function few(lines: readonly string[]): string[] {
  const rest = lines.length - MOST_NAMED;
  return [...lines.slice(0, MOST_NAMED), ...(rest > 0 ? [`and ${rest} more`] : [])];
}

/** The scenario that the run would have frozen, had it been given these files. */
async function replanned(
  { settings: { seed } }: RunHeader,
  { scenario: current, conversations }: ScenarioPlan,
  { definitions, topics }: Truths,
): Promise<Scenario> {
  const definition = definitions.find(({ name }) => name === current.name);
  const version = topicOf(current)?.generator?.version;
  const { scenario } = definition
    ? await simulationOf(definition).plan(definition, {
        seed,
        trial: conversations[0]?.trial ?? 1,
        // A later release generates other topics by default.
        generateTopic: (options) =>
          generateTopic(options.family ? options : { version, ...options }),
      })
    : { scenario: current };
  const topic = topics.find(({ title }) => title === topicOf(scenario)?.title);
  return topic && "topic" in scenario ? { ...scenario, topic } : scenario;
}

function refuseAltering(run: RunHeader, name: string, altering: readonly Correction[]): never {
  const lines = few(altering.map(correctionText)).map((line) => `  ${line}`);
  throw new NotCorrectable(
    [
      `Run ${run.id} cannot be rescored against this "${name}", since its conversations would have gone otherwise:`,
      ...lines,
      "Undo that, or hold new conversations: `doubleblind run`, with the scenario's file and the target.",
    ].join("\n"),
  );
}

/** A run's corrections, against its scenarios as they were logged. */
interface Corrected {
  corrections: Correction[];
  /** What whoever gave them should know. */
  warnings: string[];
}

/** How a run's scenarios differ from corrected ones. Those that the sources are not about keep what was saved. */
export async function correctionsFor(
  log: Log,
  run: RunHeader,
  sources: TruthSource | readonly TruthSource[],
): Promise<Corrected> {
  const truths = await loadTruths(sources);
  // Nothing of ours shaped an imported conversation, so anything may change.
  const imported = run.settings.voice === "imported";
  // Trials with topics of their own share a name, and the corrections of all but the topic.
  const corrections = new Map<string, Correction>();
  const [held, handedOut] = [new Set<string>(), new Set<string>()];
  for await (const entry of readPlan(log, run)) {
    const { scenario: logged } = entry;
    for (const one of [logged, topicOf(logged)]) if (one) held.add(nameOf(one));
    const current = correctedScenario(logged, run.saved?.corrections ?? []);
    const scenario = imported
      ? await importedScenario(truths, current)
      : await replanned(run, { ...entry, scenario: current }, truths);
    const found = correctionsBetween(logged, scenario).filter((one) => !isDerived(one));
    for (const one of found) corrections.set(JSON.stringify(one), one);
    if (imported) continue;
    const altering = found.filter((one) => !termsOfCorrection(logged, one));
    if (altering.length > 0) refuseAltering(run, logged.name, altering);
    for (const one of found.filter((each) => termsOfCorrection(logged, each) === "handedOut"))
      handedOut.add(one.path.join("."));
  }

  const given = imported ? [] : [...truths.definitions, ...truths.topics].map(nameOf);
  const unused = given.filter((name) => !held.has(name));
  const lacks = `Run ${run.id} has no ${few(unused).join(", ")}. It has the ${few([...held]).join(", ")}.`;
  if (unused.length > 0 && unused.length === given.length) throw new NotCorrectable(lacks);
  const stale = `The run was held before this was corrected: ${few([...handedOut]).join(", ")}. The target or a student was given the old text, so a row that now fails may have followed it.`;
  return {
    corrections: [...corrections.values()],
    warnings: [...(unused.length > 0 ? [lacks] : []), ...(handedOut.size > 0 ? [stale] : [])],
  };
}
