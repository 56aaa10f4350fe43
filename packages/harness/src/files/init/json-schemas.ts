import { studentSchema, topicSchema } from "@doubleblind/core";
import { KINDS, TEST_KINDS } from "@doubleblind/core/internal";
import { rubricSchema } from "@doubleblind/scorers";
import { z } from "zod";
import { configSchema } from "../settings/config-schema.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

function toJsonSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }): void {
      // What is prepared into a list may be its one item alone, and an editor should allow that.
      const isPrepared = zodSchema instanceof z.ZodPipe && zodSchema.in instanceof z.ZodTransform;
      const { type, items } = jsonSchema;
      if (!isPrepared || type !== "array" || typeof items !== "object" || Array.isArray(items))
        return;
      delete jsonSchema.type;
      delete jsonSchema.items;
      jsonSchema.anyOf = [{ type, items }, items];
    },
  });
}

/** A JSON Schema of what may be written in each kind of file. */
export async function jsonSchemas(): Promise<Record<string, JsonSchema>> {
  const { targetFileSchema } = await import("@doubleblind/targets");
  return {
    ...Object.fromEntries(TEST_KINDS.map((kind) => [kind, toJsonSchema(KINDS[kind].fileSchema)])),
    topic: toJsonSchema(topicSchema),
    student: toJsonSchema(studentSchema),
    rubric: toJsonSchema(rubricSchema),
    target: toJsonSchema(targetFileSchema),
    config: toJsonSchema(configSchema),
  };
}
