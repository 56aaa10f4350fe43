import { InputError, type Review } from "@doubleblind/core";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";

const MOST_BYTES = 64 * 1024;

/**
 * The viewer's one write. Any site can make a browser post to loopback, but the browser then names
 * that site as the origin, and sends JSON only after a preflight, which is never granted.
 */
export function labelRoute(review: Review): Hono {
  return new Hono().post("/api/label", bodyLimit({ maxSize: MOST_BYTES }), async (context) => {
    const { origin, host, "content-type": type } = context.req.header();
    if (origin !== `http://${host}` || type !== "application/json")
      return context.text("The viewer takes labels only from its own page.", 403);
    try {
      // The review checks the label's shape, as it does for any caller.
      const outcome = await review.label(context.req.query("id") ?? "", await context.req.json());
      return context.json(outcome);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
      return context.text(error.message, 400);
    }
  });
}
