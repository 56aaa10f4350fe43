import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import { InputError, type RunSettings, type Target } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import { preloadClient } from "@doubleblind/models/internal";
import type { TargetFunction } from "@doubleblind/targets";
import { loadTargetFile, nearestFile } from "../files/index.js";
import type { ModelChoices, OpenModels } from "./models.js";
import { publicUrl } from "./public-url.js";
import { openReference, REFERENCES } from "./references.js";

/** Which system to test. */
export interface TargetOptions {
  /**
   * A target, a function that answers a message, or what `--target` takes: a URL, the path of a
   * target file or a module, or a reference system such as `companion`.
   */
  target: Target | TargetFunction | string;
  /** Where the companion keeps its store. By default it is in memory. */
  companionPath?: string;
  /** Told of things that stop nothing, such as a route in a target file that only answered 404. */
  onWarning?: (message: string) => void;
}

/** A target that is ready to be called, and what the log may say of it. */
export interface OpenTarget {
  target: Target;
  described: RunSettings["target"];
  secrets: string[];
  secretFields?: Record<string, string>;
  /** Disposes of the target, unless it was the caller's own. */
  close(): Promise<void>;
}

type Options = TargetOptions & Pick<ModelChoices, "env">;
type Opened = Pick<OpenTarget, "target" | "described" | "secretFields"> & { secrets?: string[] };

function whyNotFound(name: string): string {
  const unknown = `The target "${name}" is not a URL, a file or a reference system.`;
  if (/^[\w.-]+:\d+/.test(name)) return `${unknown} Did you mean "http://${name}"?`;
  if (extname(name)) return `There is no target file "${name}".${nearestFile(name)}`;
  return unknown + (nearestFile(name) || suggest(name, [...REFERENCES.keys()]));
}

async function openNamed(name: string, options: Options, models: OpenModels): Promise<Opened> {
  const { target: model, embedder } = models;
  if (REFERENCES.has(name)) {
    if (model ?? embedder) await preloadClient();
    const store = options.companionPath;
    const { target } = await openReference(name, { model, embedder, store, trace: true });
    return { target, described: { name, kind: "reference" } };
  }
  if (model ?? embedder) {
    throw new InputError(
      "A target model or an embedding model is only for a reference system, such as `companion`.",
    );
  }
  const targets = await import("@doubleblind/targets");
  if (/^https?:\/\//i.test(name)) {
    const { url, secrets } = publicUrl(name);
    return { target: targets.protocolTarget(name), described: { name: url, kind: "url" }, secrets };
  }
  if (!existsSync(name)) throw new InputError(whyNotFound(name));
  if (/\.[cm]?[jt]sx?$/i.test(name)) {
    return {
      target: await targets.moduleTarget(name),
      described: { name: basename(name), kind: "module" },
    };
  }
  const file = await loadTargetFile(name, { env: options.env, onWarning: options.onWarning });
  return {
    target: file.target,
    described: { name: file.name, kind: "file" },
    secrets: file.secrets,
    secretFields: file.secretFields,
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
