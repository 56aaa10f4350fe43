import type { Problem } from "@doubleblind/core";
import { z } from "zod";
import { httpProblems, memoryRouteProblems, unknownPlaceholders } from "../http/rules.js";
import { httpSchema, memoryRouteFields } from "../http/schema.js";
import { CHAT_NAMES } from "../http/templates.js";
import { common, headers, idempotent, scalar, text } from "./fields.js";

const url = text.describe("The base URL.");
const apiKey = z.string().optional().describe("Usually filled from the environment.");
const extra = z.record(z.string(), z.unknown());
const body = extra.optional().describe("More fields for each request, with {{placeholders}}.");

const protocolSchema = z.strictObject({ ...common, adapter: z.literal("protocol"), url, headers });

const openAiSchema = z.strictObject({
  ...common,
  adapter: z.enum(["openai", "openai-responses"]),
  model: text,
  url: url.optional().describe("Defaults to OPENAI_BASE_URL, with OPENAI_API_KEY as the key."),
  apiKey,
  system: z.string().optional().describe("The system prompt."),
  systemFile: text.optional().describe("A file that holds the system prompt."),
  headers,
  body,
  idempotent,
  ...memoryRouteFields,
});

const aiSdkSchema = z.strictObject({
  ...common,
  adapter: z.literal("ai-sdk"),
  url: text.describe("The chat route, often /api/chat."),
  headers,
  body,
  idempotent,
  ...memoryRouteFields,
});

const a2aSchema = z.strictObject({
  ...common,
  adapter: z.literal("a2a"),
  url: text.describe("The agent's base URL, its card, or its JSON-RPC endpoint."),
  headers,
  metadata: extra.optional().describe("Sent with each message. Defaults to the user's id."),
  ...memoryRouteFields,
});

const moduleSchema = z.strictObject({
  ...common,
  adapter: z.literal("module"),
  path: text.describe("A JavaScript or TypeScript module, from this file's folder."),
});

const subprocessSchema = z.strictObject({
  ...common,
  adapter: z.literal("subprocess"),
  command: z
    .array(scalar.pipe(z.coerce.string()))
    .min(1)
    .describe("The program and its arguments. No shell is used."),
  env: z.record(z.string(), scalar.pipe(z.coerce.string())).optional().describe("More variables."),
});

const mem0Schema = z.strictObject({
  ...common,
  adapter: z.literal("mem0"),
  model: text.describe("Extracts memories, and writes the replies."),
  embeddingModel: text,
  url: url.optional().describe("Defaults to OPENAI_BASE_URL, with OPENAI_API_KEY as the key."),
  embeddingUrl: url.optional().describe("Defaults to `url`."),
  apiKey,
  infer: z
    .boolean()
    .default(true)
    .describe("If false, mem0 stores the user's messages as they are."),
  maxTokens: z.int().min(1).default(300).describe("The limit on each reply."),
});

const anyAdapter = z.discriminatedUnion(
  "adapter",
  [
    httpSchema,
    protocolSchema,
    openAiSchema,
    aiSdkSchema,
    a2aSchema,
    moduleSchema,
    subprocessSchema,
    mem0Schema,
  ],
  {
    error: (issue) =>
      issue.code === "invalid_union"
        ? "must be http, protocol, openai, openai-responses, ai-sdk, a2a, module, subprocess or mem0"
        : undefined,
  },
);

/** A target file once it has been parsed, before the environment fills it. */
export type TargetFile = z.infer<typeof anyAdapter>;
export type OpenAiFile = z.infer<typeof openAiSchema>;
export type AiSdkFile = z.infer<typeof aiSdkSchema>;
export type A2aFile = z.infer<typeof a2aSchema>;
export type Mem0File = z.infer<typeof mem0Schema>;

const chatProblems = (file: OpenAiFile | AiSdkFile | A2aFile, templates: object): Problem[] => [
  ...unknownPlaceholders({ headers: file.headers, ...templates }, CHAT_NAMES),
  ...memoryRouteProblems(file),
];

function problemsOf(file: TargetFile): Problem[] {
  switch (file.adapter) {
    case undefined:
    case "http":
      return httpProblems(file);
    case "a2a":
      return chatProblems(file, { metadata: file.metadata });
    case "ai-sdk":
      return chatProblems(file, { url: file.url, body: file.body });
    case "openai":
    case "openai-responses":
      return file.system !== undefined && file.systemFile !== undefined
        ? [{ path: ["systemFile"], message: "cannot go with `system`" }]
        : chatProblems(file, { body: file.body });
    case "protocol":
      return unknownPlaceholders({ headers: file.headers }, []);
    default:
      return [];
  }
}

/** A file of `kind: target`. */
export const targetFileSchema = anyAdapter.superRefine((file, context) => {
  if (context.issues.length > 0) return;
  for (const { path, message } of problemsOf(file)) {
    context.addIssue({ code: "custom", path: [...path], message });
  }
});
