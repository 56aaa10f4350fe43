import { auditConversation, type Breach } from "@doubleblind/agents";
import { type Log, replay } from "@doubleblind/core";
import { findRun } from "../logs/find.js";

/** Whether every agent of a run kept within its information boundary. */
export interface Audit {
  format: 1;
  runId: string;
  /** `unscored` when the run logged no prompts to check. */
  verdict: "pass" | "fail" | "unscored";
  conversations: number;
  /** How many prompts were logged, by role. */
  prompts: Record<string, number>;
  breaches: (Breach & { conversation: string })[];
}

/** Checks from the logged prompts that no agent saw what it must not. `run` defaults to the latest. */
export async function auditRun(run: string | undefined, { log }: { log: Log }): Promise<Audit> {
  const { id: runId, conversations } = await findRun(log, run);
  const prompts = new Map<string, number>();
  const breaches: Audit["breaches"] = [];
  for await (const conversation of replay(log, runId)) {
    const { id, turns, unanswered } = conversation;
    for (const { role } of [...turns, unanswered].flatMap((turn) => turn?.shown ?? [])) {
      prompts.set(role, (prompts.get(role) ?? 0) + 1);
    }
    for (const breach of auditConversation(conversation))
      breaches.push({ conversation: id, ...breach });
  }
  const clean = prompts.size > 0 ? "pass" : "unscored";
  const verdict = breaches.length > 0 ? "fail" : clean;
  return {
    format: 1,
    runId,
    verdict,
    conversations,
    prompts: Object.fromEntries(prompts),
    breaches,
  };
}
