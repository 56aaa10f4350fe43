import { expect, it } from "vitest";
import { isCoined } from "./dictionary.js";

it("tells invented words from English ones, at both ends of the list", () => {
  const words = ["aaaaq", "aardvark", "Colour", "olvet", "zygote", "zzzzq"];
  expect(words.filter(isCoined)).toEqual(["aaaaq", "olvet", "zzzzq"]);
});
