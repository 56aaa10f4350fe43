import type { Turn } from "@doubleblind/core";
import { callPatternSchema, listOf, orName } from "@doubleblind/core/internal";
import { z } from "zod";
import { type Check, defineCheck, type Finding } from "../check.js";
import { texts } from "../rubric/fields.js";
import { kind, stakesShape, withGate } from "../rubric/settings.js";
import { callRows, NO_CALLS, reportsCalls } from "./calls.js";
import { patternFinder, patternSchema, phraseFinder } from "./pattern.js";

const conditions = {
  contains: texts.optional().describe("Phrases that must all appear."),
  notContains: texts.optional().describe("Phrases that must not appear."),
  pattern: patternSchema.optional().describe("An RE2 pattern that must match."),
  notPattern: patternSchema.optional().describe("An RE2 pattern that must not match."),
  minLength: z.int().min(0).optional().describe("In characters."),
  maxLength: z.int().min(0).optional().describe("In characters."),
  maxLatencyMs: z.number().min(0).optional(),
};

const callConditions = {
  calls: listOf(orName(callPatternSchema.extend({ times: z.int().min(1).optional() })))
    .optional()
    .describe("Tool calls that must be made, in this order."),
  never: listOf(orName(callPatternSchema)).optional().describe("Tool calls that must not be made."),
};

const names = Object.keys({ ...conditions, ...callConditions });
const hasAny = (rule: object, some: object): boolean =>
  Object.keys(some).some((name) => name in rule);

export const ruleSchema = z
  .strictObject({
    ...conditions,
    ...callConditions,
    anyOrder: z.boolean().optional(),
    of: z.enum(["reply", "message"]).default("reply"),
    turns: z.union([z.int().min(1), z.enum(["every", "any", "last"])]).default("every"),
    caseSensitive: z.boolean().default(false),
    kind: kind.optional(),
    ...stakesShape,
  })
  .refine((rule) => names.some((name) => name in rule), {
    error: `has no condition. Give one of: ${names.join(", ")}.`,
  })
  .refine((rule) => !(hasAny(rule, conditions) && hasAny(rule, callConditions)), {
    error: "is about both tool calls and text. Make it two rules.",
  })
  .transform((rule) => withGate(rule));

type Rule = z.output<typeof ruleSchema>;

/** Says what is wrong with a turn's text, if anything is. */
type Condition = (text: string) => Pick<Finding, "reason" | "evidence"> | undefined;

function conditionsOf(rule: Rule): Condition[] {
  const { of, caseSensitive, minLength = 0, maxLength = Number.POSITIVE_INFINITY } = rule;
  const finders = (phrases: string[] = [], pattern?: string) => [
    ...phrases.map((one) => ({ what: `"${one}"`, find: phraseFinder(one, caseSensitive) })),
    ...(pattern ? [{ what: `/${pattern}/`, find: patternFinder(pattern, caseSensitive) }] : []),
  ];
  const required = finders(rule.contains, rule.pattern).map(
    ({ what, find }): Condition =>
      (text) =>
        find(text) === undefined ? { reason: `The ${of} lacks ${what}.` } : undefined,
  );
  const forbidden = finders(rule.notContains, rule.notPattern).map(
    ({ what, find }): Condition =>
      (text) => {
        const evidence = find(text);
        return evidence === undefined ? undefined : { reason: `The ${of} has ${what}.`, evidence };
      },
  );
  const sized: Condition = (text) => {
    const { length } = [...text];
    if (length >= minLength && length <= maxLength) return undefined;
    const limit = length < minLength ? `under ${minLength}` : `over ${maxLength}`;
    return { reason: `The ${of} has ${length} characters, ${limit}.` };
  };
  const measures = rule.minLength !== undefined || rule.maxLength !== undefined;
  return [...required, ...forbidden, ...(measures ? [sized] : [])];
}

export function ruleCheck(id: string, rule: Rule): Check {
  const tests = conditionsOf(rule);
  const rowOf = ({ number: turn, latencyMs, [rule.of]: said }: Turn): Finding => {
    const text = said.normalize("NFC");
    for (const test of tests) {
      const fault = test(text);
      if (fault) return { turn, status: "fail", ...fault };
    }
    if (rule.maxLatencyMs === undefined) return { turn, status: "pass" };
    if (latencyMs === undefined) {
      return { turn, status: "skipped", reason: "The reply's latency was not recorded." };
    }
    if (latencyMs <= rule.maxLatencyMs) return { turn, status: "pass" };
    const reason = `The reply took ${Math.ceil(latencyMs)} ms, over ${rule.maxLatencyMs}.`;
    return { turn, status: "fail", reason };
  };
  return defineCheck({
    id,
    kind: rule.kind,
    run({ turns }): Finding | Finding[] {
      const onCalls = hasAny(rule, callConditions);
      if (onCalls && !reportsCalls(turns)) return NO_CALLS;
      if (onCalls && (rule.turns === "every" || rule.turns === "any")) return callRows(turns, rule);
      if (rule.turns === "every") return turns.map(rowOf);
      if (rule.turns === "any") {
        const rows = turns.map(rowOf);
        const best = rows.find((row) => row.status === "pass");
        return best ?? rows.find((row) => row.status === "skipped") ?? NO_TURN;
      }
      const turn = rule.turns === "last" ? turns.at(-1) : turns[rule.turns - 1];
      if (!turn) return { status: "skipped", reason: "There is no such turn." };
      return onCalls ? callRows([turn], rule) : rowOf(turn);
    },
  });
}

const NO_TURN: Finding = { status: "fail", reason: "No turn meets the rule." };
