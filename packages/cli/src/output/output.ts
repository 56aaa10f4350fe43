import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { printable, printableJson } from "@doubleblind/reporters";
import { writeOut } from "./stdout.js";
import { writeWhole } from "./write-whole.js";

const safeLines = (text: string): string => text.split("\n").map(printable).join("\n");

/** Writes a finished report to standard output. */
export function emit(report: string): void {
  void writeOut(report.endsWith("\n") ? report : `${report}\n`);
}

/** Writes a result that may quote a file or a target. */
export const print = (text: string): void => emit(safeLines(text));

export const printJson = (value: unknown): void => emit(printableJson(value, 2));

/** Tells the person at the terminal something that is not part of the result. */
export function say(text: string): void {
  process.stderr.write(`${safeLines(text)}\n`);
}

export const warn = (text: string): void => say(`warning: ${text}`);

/** How reports should look on standard output. */
export function terminal(): { colour: boolean; width: number | undefined } {
  const { isTTY, columns } = process.stdout;
  return {
    colour: isTTY === true && process.stdout.hasColors(),
    width: isTTY ? columns : undefined,
  };
}

/** Writes all of a file or none, making its folder. */
export async function save(path: string, text: string | AsyncIterable<string>): Promise<void> {
  try {
    await writeWhole(path, text);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
  }
  say(`Wrote ${path}`);
}

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
