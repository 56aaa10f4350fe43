import { existsSync } from "node:fs";
import { resolve } from "node:path";

import { InputError, type Target } from "@doubleblind/core";
import { bindTarget, messageOf } from "@doubleblind/core/internal";
import { functionTarget, replyOf } from "./function.js";
import { importModule } from "./import-module.js";

const isTarget = (value: unknown): value is Target =>
  typeof value === "object" &&
  value !== null &&
  "send" in value &&
  typeof value.send === "function";

const defaultOf = (module: unknown): unknown =>
  typeof module === "object" && module !== null && "default" in module ? module.default : module;

/** The object's own methods, still bound to it, with a `send` that may answer with a bare string. */
function adopt(own: Target): Target {
  return {
    ...bindTarget(own),
    send: async (request) => replyOf(await own.send(request)),
    // Unless it says otherwise, code in this process is taken to keep its state here too.
    capabilities: async (request) => ({ volatile: true, ...(await own.capabilities?.(request)) }),
  };
}

/** A wrapper, such as a tracer's, has a `length` of 0 whatever the function inside it takes. */
const REST_PARAMETER = /^[\w\s$]*\(\s*\.\.\./;
const FORWARDS_ARGUMENTS = /\.apply\([^,()]*,\s*arguments\s*\)|\.\.\.arguments\b/;

async function targetIn(exported: unknown): Promise<Target | undefined> {
  if (isTarget(exported)) return adopt(exported);
  if (typeof exported !== "function") return undefined;
  const answering = functionTarget((request) => exported(request));
  const source = Function.prototype.toString.call(exported);
  if (exported.length > 0 || REST_PARAMETER.test(source)) return answering;

  let made: unknown;
  try {
    made = await exported();
  } catch (cause) {
    if (FORWARDS_ARGUMENTS.test(source)) return answering;
    const message = `Its default export needs no parameter, so it was called as a factory, and threw "${messageOf(cause)}". If it answers messages, export \`(request) => answer(request)\`.`;
    throw new Error(message, { cause });
  }
  if (isTarget(made)) return adopt(made);
  if (typeof made === "function") return functionTarget((request) => made(request));
  // Not a factory after all, but a function that answers without looking at the message.
  const answers = typeof made === "string" || (made instanceof Object && "reply" in made);
  return answers ? answering : undefined;
}

/**
 * Loads a JavaScript or TypeScript module. Its default export is a function of the request, an
 * object with `send`, or a factory without parameters that makes either.
 */
export async function moduleTarget(path: string): Promise<Target> {
  const file = resolve(path);
  if (!existsSync(file)) throw new InputError(`There is no module at ${path}.`);
  let target: Target | undefined;
  try {
    // Twice, because CommonJS compiled from ESM has its default export inside another.
    target = await targetIn(defaultOf(defaultOf(await importModule(file))));
  } catch (error) {
    throw new InputError(`${path} could not be loaded: ${messageOf(error)}`, { cause: error });
  }
  if (target) return target;
  throw new InputError(
    `${path} exports no target. Write \`export default async ({ userId, message }) => reply\`, or export an object with a \`send\` method.`,
  );
}
