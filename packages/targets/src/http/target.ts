import { CallError, type Reply, replySchema, type Target } from "@doubleblind/core";
import { redact } from "@doubleblind/models";
import type { CookieJar, SerializedCookieJar } from "tough-cookie";
import { checked, webPage } from "../answers.js";
import { Caller, dataOf } from "./caller.js";
import { outcomeIn, type Report } from "./examiner/outcome.js";
import { stateIn, topicIdOf } from "./examiner/state.js";
import { UnfoundPaths } from "./examiner/unfound-paths.js";
import { memoryRoutes } from "./memory/routes.js";
import { type Answer, readAnswer } from "./reply/answer.js";
import { lastAt } from "./reply/fields.js";
import { toolCallsIn } from "./reply/tool-calls.js";
import { keptNames, templatesOf, uses } from "./rules.js";
import type { AnswerFile, HttpFile, RouteFile } from "./schema.js";
import { chatValues, clockIn, topicValue, type Values } from "./templates.js";
import { type Visit, Visitors } from "./visitors.js";

/** A short cookie such as `lang=english` is no credential, and its value may be an ordinary word. */
const SHORTEST_TOKEN = 12;

/** Cookies make a target volatile, so they are on only where the file seems to rely on them. */
function cookieScope(file: HttpFile): NonNullable<HttpFile["cookies"]> {
  const sources = [file, file.startSession, file.assessment].flatMap((route) =>
    Object.values(route?.keep ?? {}),
  );
  const named = uses(file, ["userId", "sessionId", "history", "messages", ...keptNames(file)]);
  const needed =
    file.login || file.startSession || sources.some((source) => source.startsWith("cookie:"));
  return file.cookies ?? (needed || !named ? "session" : "off");
}

/** Any HTTP API, as a target file describes it. */
export async function httpTarget(
  file: HttpFile,
  secrets: readonly string[],
  onWarning?: (message: string) => void,
): Promise<Target> {
  const { login, startSession, assessment, state, examiner } = file;
  const scope = cookieScope(file);
  const jars = scope === "off" ? undefined : await import("tough-cookie");
  const newJar =
    jars &&
    ((saved?: SerializedCookieJar): CookieJar =>
      saved ? jars.CookieJar.deserializeSync(saved) : new jars.CookieJar());
  const visitors = new Visitors(newJar, scope === "user", !keptNames(file).includes("sessionId"));
  const caller = new Caller(file, secrets);
  const routes = memoryRoutes(file, caller, visitors, onWarning);
  const paths = new UnfoundPaths();
  const withHistory = uses(file, ["history", "messages"]);

  async function converse(
    route: RouteFile & AnswerFile,
    visit: Visit,
    values: Values,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const called = await caller.call(route, visit, values, signal);
    if (!called.response.ok) throw await called.response.failure();
    const answer = await readAnswer(called.response, route, called.secrets);
    called.keep(answer.sources);
    // The runner knows the file's secrets, but not the tokens issued since.
    const tokens = called.secrets.filter((secret) => secret.length >= SHORTEST_TOKEN);
    const thinking = answer.thinking && redact(answer.thinking, tokens);
    return { ...answer, text: redact(answer.text, tokens), thinking };
  }

  async function askState(
    route: RouteFile,
    visit: Visit,
    values: Values,
    signal?: AbortSignal,
  ): Promise<unknown[]> {
    try {
      const data = await dataOf(await caller.call(route, visit, values, signal));
      const page = webPage(data, "state", false);
      if (page) throw page;
      return [data];
    } catch (error) {
      // The message itself has arrived, whatever became of this second request.
      throw error instanceof CallError ? new CallError(error.message, { kind: error.kind }) : error;
    }
  }

  return {
    async send(request): Promise<Reply> {
      const { userId, sessionId, signal } = request;
      const visit = visitors.session(userId, sessionId);
      const topicId = topicIdOf(request.assessment?.topic, examiner);
      const values = { ...chatValues(request, withHistory), topicId };
      const { text, thinking, documents } = await converse(file, visit, values, signal);
      const reported = state?.url
        ? await askState({ ...state, url: state.url }, visit, values, signal)
        : documents;
      const reports: Report[] = [{ documents, paths: file, prefix: "" }];
      if (state) reports.push({ documents: reported, paths: state, prefix: "state." });
      const reply = {
        reply: text,
        thinking,
        engines: lastAt(documents, file.engines),
        toolCalls: file.toolCalls && toolCallsIn(documents, file.toolCalls),
        state: state && stateIn(reported, state, paths, examiner),
        ...outcomeIn(reports, request, paths, examiner),
      };
      return checked(replySchema, reply, "reply");
    },
    capabilities: async () => ({
      idempotent: file.idempotent ?? false,
      ...clockIn(templatesOf(file)),
      volatile: scope !== "off" || keptNames(file).length > 0,
    }),
    openUser:
      login &&
      (async ({ userId, signal }) => {
        await dataOf(await caller.call(login, visitors.login(userId), {}, signal));
      }),
    startSession:
      startSession &&
      (async ({ userId, sessionId, signal }) => {
        await dataOf(
          await caller.call(startSession, visitors.session(userId, sessionId), {}, signal),
        );
      }),
    startAssessment:
      assessment &&
      (async ({ userId, sessionId, topic, maxTurns, scale, lesson, signal }) => {
        const visit = visitors.session(userId, sessionId);
        const topicId = topicIdOf(topic, examiner);
        const values = { topic: topicValue({ topic, lesson }), maxTurns, scale, topicId };
        if (assessment.reply || assessment.stream) {
          const { text, thinking } = await converse(assessment, visit, values, signal);
          return { reply: text, thinking };
        }
        await dataOf(await caller.call(assessment, visit, values, signal));
        return undefined;
      }),
    ...routes,
    async dispose(): Promise<void> {
      await routes.dispose();
      for (const warning of paths.warnings()) onWarning?.(warning);
    },
  };
}
