import { InputError } from "@doubleblind/core";
import { convertBenchmark } from "@doubleblind/harness";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { count, print } from "../output/output.js";

export const convert: Action = async ([file = ""], { typed: { out: [folder] = [] } }) => {
  if (folder === undefined) throw new InputError("Name a folder for the scenarios with --out.");
  const written = await convertBenchmark(file, folder);
  print(`Wrote ${count(written.length, "scenario")} to ${folder}`);
  return EXIT.passed;
};
