import { type Prices, pricesSchema } from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import { DataFile } from "../yaml/data-file.js";

/** Reads a file of prices for a million tokens, by model name. */
export async function loadPrices(path: string): Promise<Prices> {
  const file = await DataFile.read(path);
  return file.parse(pricesSchema, (input) => parseInput(pricesSchema, input, "price list"));
}
