import { bindTarget, type Target } from "@doubleblind/core";
import { redactData, redactor } from "@doubleblind/runner";
import type { Environment } from "./ambient-secrets.js";

function warningFor(secret: string, env: Environment): string {
  const names = Object.keys(env).filter((name) => env[name]?.trim() === secret);
  const what = names.length > 0 ? `the value of ${names.join(" and ")}` : "a credential";
  return `The target's answer holds ${what}, which counts as a secret, so it is logged and scored as "[redacted]". If it is no secret, write it in the target file itself, or choose a value that the target does not say.`;
}

/** The same target, with one warning for each secret whose removal will change an answer. */
export function warningOfSecrets(
  target: Target,
  secrets: readonly string[],
  env: Environment,
  onWarning: (message: string) => void,
): Target {
  const unseen = new Map(secrets.map((secret) => [secret, redactor([secret])]));

  function look(text: string): string {
    for (const [secret, redact] of unseen) {
      if (redact(text) === text) continue;
      unseen.delete(secret);
      onWarning(warningFor(secret, env));
    }
    return text;
  }

  const watched =
    <Request, Answer>(call: (request: Request) => Promise<Answer>) =>
    async (request: Request): Promise<Answer> => {
      const answer = await call.call(target, request);
      redactData(answer, look);
      return answer;
    };

  return {
    ...bindTarget(target),
    send: watched(target.send),
    startAssessment: target.startAssessment && watched(target.startAssessment),
    memory: target.memory && watched(target.memory),
    search: target.search && watched(target.search),
  };
}
