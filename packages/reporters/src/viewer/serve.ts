import { createServer } from "node:http";
import type { LogBrowser, Review } from "@doubleblind/core";
import { InputError } from "@doubleblind/core";
import { listen } from "@doubleblind/core/internal";

/** Where the viewer listens. */
export interface ViewerOptions {
  /** `127.0.0.1` by default. The viewer has no login: whoever can reach it can read the log. */
  host?: string;
  /** Any free port by default. */
  port?: number;
  /** From `openReview`. With it the page takes labels, from whoever can reach it. */
  review?: Review;
}

/** A running viewer. */
export interface Viewer {
  /** The address to open in a browser. */
  url: string;
  /** Stops listening and drops open connections. */
  close(): Promise<void>;
}

/** Serves the report's pages over a whole log: read-only, unless it is given a `review`. */
export async function serveViewer(
  source: LogBrowser,
  { host = "127.0.0.1", port = 0, review }: ViewerOptions = {},
): Promise<Viewer> {
  // Node would take an empty host to mean every interface.
  if (!host) throw new InputError("The viewer's host is empty. Leave it out to use loopback.");
  const { getRequestListener } = await import("@hono/node-server");
  const { viewerApp } = await import("./app.js");
  const app = await viewerApp(source, host, review);
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  return listen(server, host, port);
}
