import { open } from "node:fs/promises";

for await (const line of (await open(process.argv[2])).readLines()) JSON.parse(line);
