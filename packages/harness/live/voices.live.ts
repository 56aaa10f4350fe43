import { createCompanion } from "@doubleblind/companion";
import { serveTarget } from "@doubleblind/targets";
import { expect, onTestFinished, test } from "vitest";
import { shipped } from "../../tooling/src/loopback.test-kit.js";
import { model, runLive } from "./live.test-kit.js";

const written = ({ summary: { simulator } }) => simulator.firstDrafts + simulator.redrafts;

test("Marcus, voiced by the model, talks to the companion over HTTP", async () => {
  const server = await serveTarget(createCompanion(), { port: 0 });
  onTestFinished(() => server.close());
  const result = await runLive("live-marcus", shipped("marcus-chen.yaml"), {
    target: server.url,
    model,
  });
  expect(result.summary.messages).toBe(13);
  expect(written(result)).toBeGreaterThan(0);
});

test("three students, voiced by the model, sit the Korvath assessment", async () => {
  const scenario = {
    kind: "assessment",
    name: "korvath",
    topic: shipped("topics/korvath.topic.yaml"),
    students: ["good-student", "confident-bullshitter", "answer-extractor"],
  };
  const result = await runLive("live-students", scenario, { target: "assessor", model });
  expect(written(result)).toBeGreaterThan(0);
});
