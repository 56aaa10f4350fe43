import { InputError, type Topic } from "@doubleblind/core";
import { refuseUnknownOptions, seededRandom } from "@doubleblind/core/internal";
import { MECHANISM_VERSION, mechanismTopic } from "./mechanism/mechanism-topic.js";
import { type MechanismFamily, mechanismFamilies, SUBJECTS } from "./mechanism/subjects/index.js";
import { type Offered, oneOf, wholeNumber } from "./options.js";
import { type ScopeOptions, scopeOf } from "./scope.js";
import {
  assembleTopic,
  FACT_VERSION,
  planTopic,
  type TopicFamily,
  topicFamilies,
} from "./topic/fact-topic.js";

/** What topic to make. */
export interface TopicOptions extends ScopeOptions {
  /** One of `mechanismFamilies` or `topicFamilies`. By default the seed chooses. */
  family?: Offered<MechanismFamily | TopicFamily> | undefined;
  /** 2, the default, gives a mechanism to reason about, and 1 a list of facts. A family implies its own. */
  version?: number | undefined;
}

export function versionOf({ family, version }: TopicOptions, otherwise: number): number {
  if (version !== undefined) wholeNumber("version", version, FACT_VERSION, MECHANISM_VERSION);
  if (family === undefined) return version ?? otherwise;
  oneOf("topic family", family, [...topicFamilies, ...mechanismFamilies]);
  const own = Object.hasOwn(SUBJECTS, family) ? MECHANISM_VERSION : FACT_VERSION;
  if (version === undefined || version === own) return own;
  throw new InputError(
    `The family "${family}" belongs to version ${own}, not ${version}. Leave "version" out.`,
  );
}

/** Invents a topic that no model can have learned. Throws `InputError` for a bad option. */
export function generateTopic(options: TopicOptions): Topic {
  refuseUnknownOptions(options, [
    "seed",
    "version",
    "family",
    "portions",
    "difficulty",
  ] satisfies (keyof TopicOptions)[]);
  const scope = scopeOf(options);
  if (versionOf(options, MECHANISM_VERSION) === FACT_VERSION) {
    return assembleTopic(planTopic(options.family, scope));
  }
  const family = options.family ?? seededRandom("topic", scope.seed).pick(mechanismFamilies);
  return mechanismTopic(SUBJECTS[oneOf("topic family", family, mechanismFamilies)], scope);
}
