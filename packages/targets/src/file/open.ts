import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type Problem, SchemaError, type Target } from "@doubleblind/core";
import { messageOf, parseInput } from "@doubleblind/core/internal";
import { redact } from "@doubleblind/models";
import { a2aTarget } from "../a2a/target.js";
import { aiSdkTarget } from "../chat/ai-sdk.js";
import { openAiTarget } from "../chat/openai.js";
import { moduleTarget } from "../code/module.js";
import { withMemoryRoutes } from "../http/memory/with-routes.js";
import { isRecord } from "../http/paths.js";
import { httpTarget } from "../http/target.js";
import { fillHeaders } from "../http/templates.js";
import { mem0Target } from "../mem0/target.js";
import { protocolTarget } from "../protocol/client.js";
import { subprocessTarget } from "../subprocess/target.js";
import { loadTransport } from "../transport.js";
import { isWebUrl } from "../web-url.js";
import { credentialsOf } from "./credentials.js";
import { type Environment, fillEnvironment } from "./environment.js";
import { type TargetFile, targetFileSchema } from "./schema.js";

/** What a target file may refer to. */
export interface TargetFileOptions {
  /** The folder that holds the file. Paths resolve from it, and a subprocess runs in it. */
  directory: string;
  /** Fills each `${NAME}`, and is a subprocess's environment. */
  env: Environment;
  /** Finds a file that this one names. Defaults to `path.resolve`. */
  resolvePath?: (directory: string, written: string) => string;
  /** Reads `systemFile`. By default it must be UTF-8. */
  readText?: (path: string) => Promise<string>;
  /** Told, when the target is disposed of, of each route or path in the file that led nowhere. */
  onWarning?: (message: string) => void;
}

/** The target that a file describes. */
export interface OpenedTarget {
  target: Target;
  /** What reports call it. It holds no secret. */
  name: string;
  /** Every credential, and every value from the environment that is not plainly something else. */
  secrets: string[];
  /** Those that are written in the file, by their field, so that a warning can name it. */
  secretFields?: Record<string, string>;
}

const WHAT = "target file";
const OPENAI = "https://api.openai.com/v1";

/** Made from the file as written, so that a variable shows by its name. */
function nameOf(file: TargetFile): string {
  if (file.name) return file.name;
  if ("model" in file) return `${file.adapter} ${file.model}`;
  if (file.adapter === "module") return basename(file.path);
  if (file.adapter === "subprocess") {
    return file.command
      .slice(0, 2)
      .filter((word) => !word.startsWith("-"))
      .map((word) => basename(word))
      .join(" ");
  }
  return file.url.replace(/\/\/[^/]*@/, "//").replace(/[?#].*/s, "");
}

function urlProblems(file: TargetFile): Problem[] {
  const message = 'must be a whole URL, such as "http://localhost:3000/chat"';
  return Object.entries(file).flatMap(([key, value]): Problem[] => {
    const isUrl = key === "url" || key === "embeddingUrl";
    if (isUrl && typeof value === "string")
      return isWebUrl(value) ? [] : [{ path: [key], message }];
    const isRoute =
      !["body", "form", "headers", "metadata", "env"].includes(key) && isRecord(value);
    const route: unknown = isRoute && "url" in value ? value.url : "/";
    const isFine = typeof route !== "string" || route.startsWith("/") || isWebUrl(route);
    return isFine ? [] : [{ path: [key, "url"], message: `${message}, or start with "/"` }];
  });
}

/** The environment's key goes only to the environment's endpoint, never to a URL in a file. */
function endpointOf(
  file: { url?: string; apiKey?: string },
  env: Environment,
): { url: string; apiKey: string } {
  const apiKey = (file.apiKey ?? (file.url ? "" : env.OPENAI_API_KEY) ?? "").trim();
  return { url: file.url ?? (env.OPENAI_BASE_URL || OPENAI), apiKey };
}

async function readUtf8(path: string): Promise<string> {
  return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
}

async function readPrompt(path: string, read: (path: string) => Promise<string>): Promise<string> {
  try {
    return await read(path);
  } catch (error) {
    throw new SchemaError(WHAT, [
      { path: ["systemFile"], message: `cannot be read: ${messageOf(error)}` },
    ]);
  }
}

async function adapterFor(
  file: TargetFile,
  { directory, env, resolvePath = resolve, readText = readUtf8, onWarning }: TargetFileOptions,
  secrets: string[],
): Promise<Target> {
  switch (file.adapter) {
    case undefined:
    case "http":
      return httpTarget(file, secrets, onWarning);
    case "protocol":
      return protocolTarget(file.url, { headers: fillHeaders(file.headers, {}), secrets });
    case "openai":
    case "openai-responses": {
      const system = file.systemFile
        ? await readPrompt(resolvePath(directory, file.systemFile), readText)
        : file.system;
      const settings = { ...file, ...endpointOf(file, env), system };
      return withMemoryRoutes(openAiTarget(settings, secrets), settings, secrets, onWarning);
    }
    case "ai-sdk":
      return withMemoryRoutes(aiSdkTarget(file, secrets), file, secrets, onWarning);
    case "a2a":
      return withMemoryRoutes(a2aTarget(file, secrets), file, secrets, onWarning);
    case "module":
      return moduleTarget(resolvePath(directory, file.path));
    case "subprocess":
      return subprocessTarget({
        command: file.command,
        directory,
        env: { ...env, ...file.env },
        secrets,
      });
    case "mem0":
      return mem0Target({ ...file, ...endpointOf(file, env) }, secrets);
  }
}

/**
 * Makes the target that a parsed target file describes, or throws a `SchemaError`. No request is
 * sent and no process is started until the target is used.
 */
export async function openTargetFile(
  input: unknown,
  options: TargetFileOptions,
): Promise<OpenedTarget> {
  const written = parseInput(targetFileSchema, input, WHAT);
  const { filled, secrets: values, problems } = fillEnvironment(written, options.env);
  if (problems.length > 0) throw new SchemaError(WHAT, problems);
  const file = parseInput(targetFileSchema, filled, WHAT);
  const wrongUrls = urlProblems(file);
  if (wrongUrls.length > 0) throw new SchemaError(WHAT, wrongUrls);

  const resolved = "model" in file ? { ...file, ...endpointOf(file, options.env) } : file;
  const fields = credentialsOf(resolved);
  const credentials = fields.map(([, secret]) => secret);
  const cleared = (file.notSecret ?? []).flatMap((name) => [
    options.env[name]?.trim(),
    ...fields.flatMap(([field, secret]) => (field === name ? secret : [])),
  ]);
  const secrets = [...new Set([...values, ...credentials])].filter(
    (one) => one && !cleared.includes(one),
  );
  const target = await adapterFor(file, options, secrets);
  if ("url" in resolved && resolved.url && isWebUrl(resolved.url))
    await loadTransport(new URL(resolved.url));
  return {
    target,
    name: redact(nameOf(written), credentials),
    secrets,
    secretFields: Object.fromEntries(fields),
  };
}
