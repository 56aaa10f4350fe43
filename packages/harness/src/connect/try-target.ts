import { randomUUID } from "node:crypto";
import {
  CallError,
  type Memory,
  memorySchema,
  type Reply,
  replySchema,
  type Syllabus,
} from "@doubleblind/core";
import { KINDS, messageOf, type TestKind, withThinkingApart } from "@doubleblind/core/internal";
import { Gateway } from "@doubleblind/runner/internal";
import { type Support, supportedChecks } from "@doubleblind/scorers/internal";
import { testKindOf } from "../files/kinds.js";
import { type Connection, connect, withConnection } from "./connect.js";
import type { ModelChoices } from "./models.js";
import { kindSatBy } from "./references.js";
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
  /** The kind of test to try it for. By default `memory`, or `assessment` with a `topic`. */
  kind?: string;
  /** What it is opened on, for a kind that has a topic. */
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
  gateway: Gateway<Connection["drive"]>,
  kind: TestKind,
  topic: Syllabus | undefined,
  signal: AbortSignal,
): Promise<Observed> {
  const { target } = gateway;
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
    const { prompts: _, ...reply } = withThinkingApart(
      gateway.accept(replySchema, answer, "reply"),
    );
    if (topic) return { message, reply, checks: supportedChecks(kind, { reply, search: false }) };

    if (offered.settle !== false) await target.settle?.(user);
    const shown = offered.memory === false ? undefined : await target.memory?.(user);
    const memory = shown && gateway.accept(memorySchema, shown, "memory");
    const hits =
      offered.search === false
        ? undefined
        : await target.search?.({ ...user, query: "dog", limit: 5 });
    return {
      message,
      reply,
      memory,
      checks: supportedChecks(kind, {
        reply,
        memory,
        search: hits !== undefined,
        clock: offered.clock,
      }),
    };
  } finally {
    await target.closeUser?.(user).catch(() => {});
  }
}

/** Sends one message as a throwaway user, to see before a long run that the target is wired up. */
export async function tryTarget(options: TryTargetOptions): Promise<TargetReport> {
  const usual = options.topic ? "assessment" : "memory";
  const kind = testKindOf(options.kind ?? kindSatBy(options.target) ?? usual);
  const topic = "topic" in KINDS[kind].schema.shape ? (options.topic ?? SAMPLE_TOPIC) : undefined;
  const problems: string[] = [];
  const connection = await connect({ ...options, onWarning: (text) => problems.push(text) });
  const report = await withConnection(connection, async ({ drive, described }) => {
    const gateway = new Gateway(drive);
    const observed = await gateway
      .withDeadline((signal) => sendOne(gateway, kind, topic, signal))
      .catch((error: unknown) => {
        throw new CallError(gateway.redact(messageOf(error)), { kind: "permanent" });
      });
    return { target: described.target.name, ...observed };
  });
  if (report.reply.reply.trim() === "")
    problems.unshift("The reply is blank. Check the path to it in the target file.");
  return { ...report, problem: problems.join("\n") || undefined };
}
