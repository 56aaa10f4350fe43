import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { CallError, type Reply, type Target } from "@doubleblind/core";
import { joinThinking } from "@doubleblind/core/internal";
import { parseJson, reportedFailure } from "../answers.js";
import { postJson } from "../chat/post-json.js";
import type { A2aFile } from "../file/schema.js";
import { valueAt } from "../http/paths.js";
import { chatValues, clockIn, fillHeaders, fillRecord } from "../http/templates.js";
import { webUrl } from "../web-url.js";
import { DIALECTS, type Outcome, outcomeOf } from "./dialects.js";
import { type Agent, discover } from "./discover.js";

const POLL_MS = 250;
/** JSON-RPC's "method not found", and A2A's "version not supported". */
const OTHER_VERSION: readonly unknown[] = [-32601, -32009];

type Version = keyof typeof DIALECTS;
type Transport = Parameters<typeof postJson>[2];

async function rpc(
  { url, tenant }: Agent,
  version: Version,
  method: string,
  params: object,
  transport: Transport,
): Promise<unknown> {
  const body = { jsonrpc: "2.0", id: randomUUID(), method, params: { tenant, ...params } };
  const headers = { "a2a-version": version, ...transport.headers };
  const response = await postJson(url, body, { ...transport, headers });
  return parseJson(await response.text(), transport.secrets);
}

function resultOf(answer: unknown, secrets: readonly string[]): Outcome {
  const error = valueAt(answer, "error");
  if (error) throw reportedFailure(valueAt(error, "message") ?? error, secrets);
  return outcomeOf(valueAt(answer, "result"));
}

async function awaitTask(
  agent: Agent,
  version: Version,
  first: Outcome,
  transport: Transport,
): Promise<Outcome> {
  let outcome = first;
  try {
    while (outcome.state === "submitted" || outcome.state === "working") {
      await sleep(POLL_MS, undefined, { signal: transport.signal });
      const answer = await rpc(
        agent,
        version,
        DIALECTS[version].get,
        { id: outcome.taskId },
        transport,
      );
      outcome = resultOf(answer, transport.secrets);
    }
  } catch (error) {
    // The message itself has arrived, whatever became of the polling.
    throw error instanceof CallError ? new CallError(error.message, { kind: error.kind }) : error;
  }
  return outcome;
}

/** A task that goes on over several turns lists its earlier artifacts again. */
function replyIn({ artifacts, said, state }: Outcome, open: Outcome | undefined): Reply {
  const fresh = artifacts.filter(
    ({ id, text }) => !open?.artifacts.some((old) => old.id === id && old.text === text),
  );
  const texts = fresh.map(({ text }) => text).filter(Boolean);
  const isQuestion = state === "input-required" && !texts.includes(said.text);
  if (said.text && (isQuestion || texts.length === 0)) texts.push(said.text);
  const all = [...fresh, said];
  if (texts.length === 0 && all.some(({ hasOther }) => hasOther)) {
    const message = "The agent answered only with data or files, which cannot be read as a reply.";
    throw new CallError(message, { kind: "permanent" });
  }
  const thoughts = new Set(all.map(({ thinking }) => thinking));
  return { reply: texts.join("\n\n"), thinking: joinThinking([...thoughts]) };
}

/** An agent that speaks A2A 1.0 or 0.3 over JSON-RPC. A chat session is one of its contexts. */
export function a2aTarget(file: A2aFile, secrets: readonly string[]): Target {
  const named = webUrl(file.url);
  const users = new Map<string, Map<string, Outcome>>();
  let agent: Agent | undefined;

  return {
    // Reading the card here keeps it out of the first message's latency.
    async startSession({ userId, sessionId, signal }) {
      const headers = fillHeaders(file.headers, { userId, sessionId });
      agent ??= await discover(named, { headers, signal, secrets });
    },
    async send(request) {
      const { userId, sessionId, sentAt, signal } = request;
      const values = chatValues(request, file.metadata !== undefined);
      const transport = { headers: fillHeaders(file.headers, values), signal, secrets };
      agent ??= await discover(named, transport);
      const found = agent;

      const sessions = users.get(userId) ?? new Map<string, Outcome>();
      users.set(userId, sessions);
      const last = sessions.get(sessionId);
      const open = last?.state === "input-required" ? last : undefined;
      const post = (version: Version): Promise<unknown> => {
        const { send, message, configuration } = DIALECTS[version];
        const params = {
          message: {
            ...message(request.message),
            messageId: request.idempotencyKey ?? randomUUID(),
            contextId: last?.contextId,
            taskId: open?.taskId,
            metadata: file.metadata ? fillRecord(file.metadata, values) : { userId, sentAt },
          },
          configuration,
        };
        return rpc(found, version, send, params, transport);
      };

      let version = agent.version ?? "1.0";
      let answer = await post(version);
      if (version === "1.0" && OTHER_VERSION.includes(valueAt(answer, "error.code"))) {
        version = agent.version = "0.3";
        answer = await post(version);
      }
      const outcome = await awaitTask(found, version, resultOf(answer, secrets), transport);
      sessions.set(sessionId, { ...outcome, contextId: outcome.contextId || last?.contextId });
      // A rejection is an answer too: the agent declined.
      if (["completed", "input-required", "rejected"].includes(outcome.state)) {
        return replyIn(outcome, open);
      }
      throw reportedFailure(`The task is ${outcome.state}. ${outcome.said.text}`, secrets);
    },
    capabilities: async () => ({ volatile: true, ...clockIn(file.headers, file.metadata) }),
    async closeUser({ userId }) {
      users.delete(userId);
    },
  };
}
