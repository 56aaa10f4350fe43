import { expect, test } from "vitest";
import { credentialsIn } from "./secrets.js";

const inPath = (path) => credentialsIn(new URL(`http://localhost${path}`));

test.each([
  ["/webhook", "0b9f6c1e-52d4-4a8e-9d57-3c1f0e7a6b42"],
  ["", "bot12345:AAHdqTcvCHvGWJxfSeofSAs"],
  ["/v1", "9f86d081884c7d659a2feaa0c55ad015"],
  ["/v1", "sk-local-dev-only"],
  ["/token", "opensesame"],
])("%s/%s holds a key", (before, key) => {
  expect(inPath(`${before}/${key}/chat`)).toEqual([key]);
});

test.each([
  "/openai/deployments/gpt-4o-mini-2024-07-18/chat",
  "/models/Meta-Llama-3.1-8B-Instruct/v1",
  "/agents/CustomerSupportAgentV2/{{idempotencyKey}}",
  "/key-value-store/internationalization",
])("%s holds none", (path) => {
  expect(inPath(path)).toEqual([]);
});
