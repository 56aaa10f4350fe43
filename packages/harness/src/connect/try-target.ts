import { randomUUID } from "node:crypto";
import {
  CallError,
  type Memory,
  memorySchema,
  messageOf,
  parseInput,
  type Reply,
  replySchema,
  type Syllabus,
  type Target,
} from "@doubleblind/core";
import { redactData, redactor } from "@doubleblind/runner";
import { type Support, supportedChecks } from "@doubleblind/scorers/internal";
import { withConnection } from "../runs/drive-and-score.js";
import { connect } from "./connect.js";
import type { ModelChoices } from "./models.js";
import type { TargetOptions } from "./target.js";

/** What came of sending a target one message. */
export interface TargetReport {
  target: string;
  message: string;
  /** What was parsed from its answers. */
  reply: Reply;
  memory?: Memory;
  checks: Support[];
  /** Set when the target answered, but with a blank reply, or with 404 on a route that its file names. */
  problem?: string;
}

/** Which target to try, and as what. */
export interface TryTargetOptions extends TargetOptions, ModelChoices {
  /** Tries it as an examiner, on this topic. */
  topic?: Syllabus;
}

const GREETING = "Hello! My name is Sam, and I have a dog called Pepper.";

const SAMPLE_TOPIC: Syllabus = {
  title: "Tea",
  prompt: "Explain how tea is made.",
  portions: [
    {
      id: "brewing",
      question: "How is tea brewed?",
      criteria: [
        { id: "water", description: "Knows the method", reference: "Leaves steep in hot water." },
      ],
    },
  ],
};

type Observed = Pick<TargetReport, "message" | "reply" | "memory" | "checks">;

async function sendOne(
  target: Target,
  topic: Syllabus | undefined,
  signal: AbortSignal,
): Promise<Observed> {
  const user = { userId: randomUUID(), signal };
  const session = { ...user, sessionId: randomUUID() };
  const offered = (await target.capabilities?.({ signal })) ?? {};
  await target.openUser?.(user);
  try {
    await target.startSession?.(session);
    const exam = topic && { topic, maxTurns: 8 };
    const opened = exam && (await target.startAssessment?.({ ...session, ...exam }));
    const assessment = exam && { ...exam, opening: opened?.reply ?? exam.topic.prompt };
    const message = topic ? "I am not sure. Could you ask that another way?" : GREETING;
    const answer = await target.send({
      ...session,
      message,
      idempotencyKey: randomUUID(),
      history: [],
      assessment,
    });
    const { prompts: _, ...reply } = parseInput(replySchema, answer, "target's reply");
    if (topic)
      return { message, reply, checks: supportedChecks("assessment", { reply, search: false }) };

    if (offered.settle !== false) await target.settle?.(user);
    const shown = offered.memory === false ? undefined : await target.memory?.(user);
    const memory = shown && parseInput(memorySchema, shown, "target's memory");
    const hits =
      offered.search === false
        ? undefined
        : await target.search?.({ ...user, query: "dog", limit: 5 });
    return {
      message,
      reply,
      memory,
      checks: supportedChecks("memory", { reply, memory, search: hits !== undefined }),
    };
  } finally {
    await target.closeUser?.(user).catch(() => {});
  }
}

/** Gives up at the deadline, even on code that ignores its signal. */
function within<T>(ms: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const error = new Error(`The target did not answer within ${ms / 1000} s.`);
      reject(error);
      controller.abort(error);
    }, ms);
    work(controller.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Sends one message as a throwaway user, to see before a long run that the target is wired up. */
export async function tryTarget(options: TryTargetOptions): Promise<TargetReport> {
  const topic = options.topic ?? (options.target === "assessor" ? SAMPLE_TOPIC : undefined);
  const problems: string[] = [];
  const connection = await connect({ ...options, onWarning: (text) => problems.push(text) });
  const report = await withConnection(connection, async ({ drive, described }) => {
    const redact = redactor(drive.secrets ?? []);
    const { timeoutMs = 120_000 } = options;
    const { message, reply, memory, checks } = await within(timeoutMs, (signal) =>
      sendOne(drive.target, topic, signal),
    ).catch((error: unknown) => {
      throw new CallError(redact(messageOf(error)), { kind: "permanent" });
    });
    return {
      target: described.target.name,
      message,
      reply: replySchema.parse(redactData(reply, redact)),
      memory: memory && memorySchema.parse(redactData(memory, redact)),
      checks,
    };
  });
  if (report.reply.reply.trim() === "")
    problems.unshift("The reply is blank. Check the path to it in the target file.");
  return { ...report, problem: problems.join("\n") || undefined };
}
