// The floor of a run: makes its recorded calls with `fetch`, and parses the answers.
import { readFileSync } from "node:fs";

const [origin, tape, lanes] = process.argv.slice(2);
const calls = JSON.parse(readFileSync(tape, "utf8")).entries();

async function lane() {
  for (const [index, { method, path, body }] of calls) {
    const headers = { "content-type": "application/json", "x-recorded-call": index };
    const response = await fetch(origin + path, { method, headers, body: body || undefined });
    if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}.`);
    await response.json();
  }
}

await Promise.all(Array.from({ length: Number(lanes) }, lane));
