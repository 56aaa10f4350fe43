import type { Command } from "commander";
import type { Settings } from "../settings/settings.js";

/** What a command does. It answers with the exit code. */
export type Action = (args: readonly string[], settings: Settings) => Promise<number>;

/** Gives a command its example and its action, which is loaded only if the command runs. */
export type Define = (command: Command, example: string, load: () => Promise<Action>) => void;
