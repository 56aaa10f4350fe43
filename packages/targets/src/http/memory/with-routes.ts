import type { Target } from "@doubleblind/core";
import { Caller } from "../caller.js";
import type { MemoryRoutes, RouteFile } from "../schema.js";
import { Visitors } from "../visitors.js";
import { memoryRoutes } from "./routes.js";

/** A chat adapter, with the routes that its file names for the app's memory. */
export function withMemoryRoutes(
  chat: Target,
  file: MemoryRoutes & Pick<RouteFile, "url" | "headers"> & { apiKey?: string },
  secrets: readonly string[],
  onWarning?: (message: string) => void,
): Target {
  const key = file.apiKey ? { authorization: `Bearer ${file.apiKey}` } : undefined;
  const caller = new Caller({ url: file.url, headers: { ...key, ...file.headers } }, secrets);
  const visitors = new Visitors(undefined, false, true);
  const routes = memoryRoutes(file, caller, visitors, onWarning);
  return {
    ...chat,
    ...routes,
    send(request) {
      visitors.session(request.userId, request.sessionId);
      return chat.send(request);
    },
    async closeUser(request) {
      await chat.closeUser?.(request);
      await routes.closeUser(request);
    },
  };
}
