import { InputError, type Target } from "@doubleblind/core";
import { nextReply, opening } from "./lesson-plan.js";

const ENGINES = ["rule-tutor"];

/**
 * Builds a tutor that runs on rules. It asks each question first, tells what the student lacked a
 * little at a time, and has it said back. It keeps no state: each request holds the lesson so far.
 */
export function createTutor(): Target {
  return {
    startAssessment: async ({ topic }) => ({ reply: opening(topic), engines: ENGINES }),
    async send({ assessment, history = [], message, sessionId }) {
      if (!assessment) {
        throw new InputError(`This user has no lesson in session "${sessionId}". Start one first.`);
      }
      return { ...(await nextReply(assessment, history, message)), engines: ENGINES };
    },
    capabilities: async () => ({ idempotent: true }),
  };
}
