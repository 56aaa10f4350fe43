import type { Topic } from "@doubleblind/core";
import { parseInput, refuseUnknownOptions } from "@doubleblind/core/internal";
import { type ScopeOptions, scopeOf } from "../scope.js";
import { mechanismTopic } from "./mechanism-topic.js";
import { type Subject, subjectSchema } from "./subject.js";

/** A family of your own. */
export interface Family {
  readonly name: string;
  /** As `generateTopic`, in this family's words. */
  generate(options: ScopeOptions): Topic;
}

/** Makes a family from the vocabulary of a subject. Throws `SchemaError` if something is missing. */
export function defineFamily(definition: Subject): Family {
  const subject = parseInput(subjectSchema, definition, "family");
  return {
    name: subject.name,
    generate(options) {
      refuseUnknownOptions(options, ["seed", "portions", "difficulty"]);
      return mechanismTopic(subject, scopeOf(options));
    },
  };
}
