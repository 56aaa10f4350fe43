import type { Conversation } from "@doubleblind/core";
import { auditAssessment } from "./assessment/index.js";
import { auditMemory } from "./memory/audit.js";

/** Something that an agent saw and must not have. */
export interface Breach {
  turn: number;
  /** Who saw it. */
  role: string;
  reason: string;
  evidence: string;
}

/** Checks the information boundaries against the prompts that a conversation logged. */
export function auditConversation(conversation: Conversation): Breach[] {
  const { scenario } = conversation;
  if (scenario.kind === "memory") return auditMemory(conversation, scenario);
  return scenario.kind === "assessment" ? auditAssessment(conversation) : [];
}
