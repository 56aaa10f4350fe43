import { existsSync } from "node:fs";
import { basename } from "node:path";
import { InputError, type RunSettings, suggest, type Target } from "@doubleblind/core";
import type { TargetFunction } from "@doubleblind/targets";
import { loadTargetFile } from "../files/index.js";
import type { ModelChoices, OpenModels } from "./models.js";
import { publicUrl } from "./public-url.js";

/** Which system to test. */
export interface TargetOptions {
  /**
   * A target, a function that answers a message, or what `--target` takes: a URL, the path of a
   * target file or a module, `companion` or `assessor`.
   */
  target: Target | TargetFunction | string;
  /** Where the companion keeps its store. By default it is in memory. */
  companionPath?: string;
}

/** A target that is ready to be called, and what the log may say of it. */
export interface OpenTarget {
  target: Target;
  described: RunSettings["target"];
  secrets: string[];
  /** Disposes of the target, unless it was the caller's own. */
  close(): Promise<void>;
}

/** The kind of scenario that each reference system can sit. */
export const REFERENCES: Readonly<Record<string, "memory" | "assessment">> = {
  companion: "memory",
  assessor: "assessment",
};

type Options = TargetOptions & Pick<ModelChoices, "env">;
type Opened = Pick<OpenTarget, "target" | "described"> & { secrets?: string[] };

async function openReference(name: string, options: Options, models: OpenModels): Promise<Target> {
  const { target: model, embedder } = models;
  if (name === "assessor") {
    const { createAssessor } = await import("@doubleblind/assessor");
    return createAssessor({ model, trace: true });
  }
  const { createCompanion } = await import("@doubleblind/companion");
  return createCompanion({ path: options.companionPath, model, embedder });
}

async function openNamed(name: string, options: Options, models: OpenModels): Promise<Opened> {
  if (Object.hasOwn(REFERENCES, name)) {
    return {
      target: await openReference(name, options, models),
      described: { name, kind: "reference" },
    };
  }
  if (models.target ?? models.embedder) {
    throw new InputError(
      "A target model or an embedding model is only for `companion` or `assessor`.",
    );
  }
  const targets = await import("@doubleblind/targets");
  if (/^https?:\/\//i.test(name)) {
    const { url, secrets } = publicUrl(name);
    return { target: targets.protocolTarget(name), described: { name: url, kind: "url" }, secrets };
  }
  if (!existsSync(name)) {
    const hint = /^[\w.-]+:\d+/.test(name)
      ? ` Did you mean "http://${name}"?`
      : suggest(name, Object.keys(REFERENCES));
    throw new InputError(`The target "${name}" is not a URL, a file or a reference system.${hint}`);
  }
  if (/\.[cm]?[jt]sx?$/i.test(name)) {
    return {
      target: await targets.moduleTarget(name),
      described: { name: basename(name), kind: "module" },
    };
  }
  const file = await loadTargetFile(name, { env: options.env ?? process.env });
  return {
    target: file.target,
    described: { name: file.name, kind: "file" },
    secrets: file.secrets,
  };
}

export async function openTarget(options: Options, models: OpenModels): Promise<OpenTarget> {
  const given = options.target;
  if (typeof given === "string") {
    const opened = await openNamed(given, options, models);
    const dispose = async (): Promise<void> => opened.target.dispose?.();
    // A target that fails to tidy up must not cost the run its result.
    return { secrets: [], ...opened, close: () => dispose().catch(() => {}) };
  }
  if (typeof given !== "function" && typeof given?.send !== "function") {
    throw new InputError(
      "A target is a function, an object with a `send` method, a URL or a path.",
    );
  }
  const target =
    typeof given === "function"
      ? (await import("@doubleblind/targets")).functionTarget(given)
      : given;
  return {
    target,
    described: { name: "in process", kind: "object" },
    secrets: [],
    close: async () => {},
  };
}
