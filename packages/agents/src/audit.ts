import type { Conversation } from "@doubleblind/core";
import type { Breach } from "./breach.js";
import { simulationOf } from "./kinds.js";

/** Checks the information boundaries against the prompts that a conversation logged. */
export function auditConversation(conversation: Conversation): Breach[] {
  const { scenario } = conversation;
  return simulationOf(scenario).audit(conversation, scenario);
}
