import type { LogBrowser, Review } from "@doubleblind/core";
import { InputError } from "@doubleblind/core";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { pageHtml } from "../html/shell.js";
import { NotFoundError, queriesOn } from "../views/queries.js";
import { isOwnHost } from "./host.js";
import { labelRoute } from "./label-route.js";
import { sourceOn } from "./source.js";

/** The page, and a read-only route for each question that it asks. Only a `review` lets it write. */
export async function viewerApp(source: LogBrowser, host: string, review?: Review): Promise<Hono> {
  const page = await pageHtml({
    title: "Doubleblind",
    fallback: "The viewer needs scripts.",
    blocks: [],
    takesLabels: review !== undefined,
  });
  const queries = queriesOn({ ...sourceOn(source), review });

  const app = new Hono();
  app.use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: "DENY" }));
  app.use(async (context, next) => {
    context.header("Cache-Control", "no-store");
    if (!isOwnHost(context.req.header("host"), host)) {
      return context.text("The viewer answers only at the address that it printed.", 403);
    }
    return next();
  });
  if (review) app.route("/", labelRoute(review));
  app.use(async (context, next) => {
    if (!["GET", "HEAD"].includes(context.req.method)) {
      return context.text("The viewer is read-only.", 405, { Allow: "GET, HEAD" });
    }
    return next();
  });
  app.get("/", (context) => context.html(page));
  for (const [name, answer] of Object.entries(queries)) {
    app.get(`/api/${name}`, async (context) => {
      const body = JSON.stringify(await answer(context.req.query()));
      return context.body(body, 200, { "Content-Type": "application/json" });
    });
  }
  app.onError((error, context) => {
    const missing = error instanceof InputError || error instanceof NotFoundError;
    return context.text(error.message, missing ? 404 : 500);
  });
  return app;
}
