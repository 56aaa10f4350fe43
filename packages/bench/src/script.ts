import { resolve } from "node:path";
import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";

/** A model on one core can take minutes over a call. */
export const PATIENCE_MS = 1_800_000;

/** The script's arguments, without the separator that a package manager may pass on. */
export function scriptArguments(): string[] {
  return process.argv.slice(2).filter((argument) => argument !== "--");
}

/** A package script runs in its own folder, not the one that the user typed the path in. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

export function wholeNumber(flag: string, text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InputError(`--${flag} takes a whole number from 1, not "${text}".`);
}

export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Runs a script, and turns what it throws into a message and exit code 2. */
export async function runScript(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 2;
  }
}
