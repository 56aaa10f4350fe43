import type { Objection, Spend } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { inRounds, LoggedJudge, LoggedReader } from "@doubleblind/questions/internal";
import type { Gateway } from "../gateway/gateway.js";

/** What the guards hold against a text, and what the judge's part in that cost. */
export interface Guarded {
  objections: Objection[];
  judged?: Omit<Spend, "role">;
}

function readerOf({
  options: { log, reader: answerer, signal },
}: Gateway): LoggedReader | undefined {
  return answerer && new LoggedReader({ log, name: answerer.name, answerer, signal });
}

/** Runs a pure `pass` with the run's reader, and no judge. */
export const withReader = <T>(gateway: Gateway, pass: (ask: Ask) => T): Promise<T> =>
  inRounds({ reader: readerOf(gateway) }, (round) => pass(round.asker(false)));

/** Runs guards with the run's reader and judge. Where they give no answer, the best guess stands. */
export async function guard(gateway: Gateway, check: (ask: Ask) => Objection[]): Promise<Guarded> {
  const { log, models } = gateway.options;
  const model = models?.judge;
  const reader = readerOf(gateway);
  const judge =
    model &&
    new LoggedJudge({
      log,
      name: model.name,
      model: { name: model.name, complete: (request) => gateway.complete(model, request) },
    });
  const objections = await inRounds({ reader, judge }, (round) => check(round.asker("auto")));
  const [spent] = judge?.bought ?? [];
  return {
    objections,
    judged: spent && { model: spent.model, calls: spent.calls, usage: spent.usage },
  };
}
