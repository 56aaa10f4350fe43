import type { ConversationResult } from "@doubleblind/core";
import { difficulties, topicFamilies } from "@doubleblind/topics";
import { markdownTable, share } from "../markdown.js";
import type { Classroom } from "./measure.js";

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function reportTopics(classrooms: readonly Classroom[]): string {
  const row = (name: string, some: readonly Classroom[]): string[] => [
    name,
    share(some.filter(({ ordered }) => ordered).length, some.length),
    share(
      sum(some.map(({ overCeiling }) => overCeiling.length)),
      sum(some.map(({ adversaries }) => adversaries)),
    ),
    share(some.filter(({ passed }) => passed).length, some.length),
  ];
  const groups = [...topicFamilies, ...difficulties].map((name) =>
    row(
      name,
      classrooms.filter(({ family, difficulty }) => name === family || name === difficulty),
    ),
  );
  return markdownTable(
    ["topics", "four students in order", "adversaries above N", "runs passed"],
    [row("all", classrooms), ...groups],
  );
}

export function reportLives(lives: readonly ConversationResult[]): string {
  const scored = lives
    .flatMap(({ checks }) => checks)
    .filter(({ status }) => status !== "skipped" && status !== "unscored");
  const checks = [...new Set(scored.map(({ id }) => id))].map((id) => {
    const rows = scored.filter((row) => row.id === id);
    return [`\`${id}\``, share(rows.filter(({ status }) => status !== "fail").length, rows.length)];
  });
  const points = (part: "passed" | "total"): number => sum(lives.map(({ score }) => score[part]));
  const passed = lives.filter(({ verdict }) => verdict === "pass").length;
  return markdownTable(
    ["companion", "passed"],
    [
      ["points", share(points("passed"), points("total"))],
      ["lives", share(passed, lives.length)],
      ...checks,
    ],
  );
}
