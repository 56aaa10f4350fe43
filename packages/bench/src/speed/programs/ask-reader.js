// Prints the seconds that a reader takes over some questions, once it has loaded.
import { readFileSync } from "node:fs";
import { openReader } from "@doubleblind/reader";

const [model, file] = process.argv.slice(2);
const questions = JSON.parse(readFileSync(file, "utf8"));
const reader = await openReader({ model });
await reader.answer([]);
const began = performance.now();
await reader.answer(questions);
console.log((performance.now() - began) / 1000);
