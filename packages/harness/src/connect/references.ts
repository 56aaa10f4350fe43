import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import {
  type Embedder,
  InputError,
  type Model,
  type Syllabus,
  type Target,
} from "@doubleblind/core";
import { suggest, type TestKind } from "@doubleblind/core/internal";

/** What a reference system may be opened with. Each takes what it has a use for. */
export interface ReferenceOptions {
  model?: Model;
  embedder?: Embedder;
  /** The file in which it keeps what it learns. */
  store?: string;
  /** Whether it reports what its own agents were shown, for `audit`. */
  trace?: boolean;
  /** Gives the topics that it lists when it is served. */
  topics?(): Promise<Syllabus[]>;
}

/** A system that comes with Doubleblind, for one kind of test. */
interface Reference {
  kind: TestKind;
  /** It has no engine but its rules. */
  rulesOnly?: boolean;
  /** `routes` are served beside the protocol's. */
  open(
    options: ReferenceOptions,
  ): Promise<{ target: Target; routes?: Record<string, () => unknown> }>;
}

/** By the name that `--target` and `serve` take. Each is loaded only when it is named. */
export const REFERENCES: ReadonlyMap<string, Reference> = new Map(
  Object.entries<Reference>({
    companion: {
      kind: "memory",
      async open({ store: path, model, embedder }) {
        const { createCompanion } = await import("@doubleblind/companion");
        // The companion explains a folder that could not be made.
        if (path) await mkdir(dirname(path), { recursive: true }).catch(() => {});
        return { target: createCompanion({ path, model, embedder }) };
      },
    },
    assessor: {
      kind: "assessment",
      async open({ model, trace, topics }) {
        const { createAssessor } = await import("@doubleblind/assessor");
        const target = createAssessor({ model, trace, topics: await topics?.() });
        return { target, routes: { "/topics": () => ({ topics: target.listTopics() }) } };
      },
    },
    clerk: {
      kind: "task",
      rulesOnly: true,
      open: async () => ({ target: (await import("@doubleblind/clerk")).createClerk() }),
    },
    tutor: {
      kind: "tutoring",
      rulesOnly: true,
      open: async () => ({ target: (await import("@doubleblind/assessor")).createTutor() }),
    },
  }),
);

/** The kind of test that a target sits, if it is a reference system. */
export const kindSatBy = (target: unknown): TestKind | undefined =>
  typeof target === "string" ? REFERENCES.get(target)?.kind : undefined;

/** The name of the reference system for a kind of test. */
export function referenceFor(kind: TestKind): string {
  const name = [...REFERENCES.keys()].find((one) => kindSatBy(one) === kind);
  if (!name) throw new Error(`No reference system sits ${kind} scenarios.`);
  return name;
}

export async function openReference(
  name: string,
  options: ReferenceOptions,
): ReturnType<Reference["open"]> {
  const reference = REFERENCES.get(name);
  if (!reference) {
    const hint = suggest(name, [...REFERENCES.keys()]);
    throw new InputError(`There is no reference system "${name}".${hint}`);
  }
  if (reference.rulesOnly && (options.model ?? options.embedder)) {
    throw new InputError(`The ${name} runs on rules, and takes no target or embedding model.`);
  }
  return reference.open(options);
}
