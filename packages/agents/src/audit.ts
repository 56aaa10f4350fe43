import type { Conversation } from "@doubleblind/core";
import { auditAssessment } from "./assessment/index.js";
import type { Breach } from "./breach.js";
import { auditMemory } from "./memory/audit.js";

/** Checks the information boundaries against the prompts that a conversation logged. */
export function auditConversation(conversation: Conversation): Breach[] {
  const { scenario } = conversation;
  if (scenario.kind === "memory") return auditMemory(conversation, scenario);
  return scenario.kind === "assessment" ? auditAssessment(conversation) : [];
}
