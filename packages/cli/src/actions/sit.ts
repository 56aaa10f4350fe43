import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createAssessor } from "@doubleblind/assessor";
import { syllabusOf } from "@doubleblind/core";
import { loadTopic } from "@doubleblind/harness";
import { openModels } from "@doubleblind/harness/internal";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { print, say } from "../output/output.js";
import { modelsOf, pacingOf } from "../settings/options.js";
import { shippedScenarios } from "../shipped.js";

const GRADES: Record<string, string> = {
  E: "excellent",
  S: "satisfactory",
  N: "needs improvement",
  U: "unsatisfactory",
};

export const sit: Action = async ([file], settings) => {
  const topic = syllabusOf(
    await loadTopic(file ?? join(shippedScenarios(), "topics/turing-test.topic.yaml")),
  );
  const { target: model } = openModels({
    models: { target: modelsOf(settings).target },
    ...pacingOf(settings),
  });
  const assessor = createAssessor({ model });
  const session = { userId: randomUUID(), sessionId: randomUUID() };

  const opening = await assessor.startAssessment({
    ...session,
    topic,
    maxTurns: settings.turns ?? 8,
  });
  print(`${topic.title}\n\n${opening?.reply ?? topic.prompt}\n`);

  const input = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stderr : undefined,
  });
  input.prompt();
  for await (const message of input) {
    if (message.trim() !== "") {
      const { reply, complete, grade } = await assessor.send({ ...session, message });
      print(`\n${reply}\n`);
      if (complete) {
        if (grade) print(`Grade: ${grade} (${GRADES[grade]})`);
        return EXIT.passed;
      }
    }
    input.prompt();
  }
  say("You left before the end, so there is no grade.");
  return EXIT.incomplete;
};
