import { terminalReport, terminalTranscript } from "@doubleblind/reporters";
import { test } from "vitest";
import { conversationDetails, runScenario } from "../src/index.js";
import { freshLog } from "./fixtures.test-kit.js";

test("x", async () => {
  const log = await freshLog();
  let out = "";
  for (const s of [
    "scenarios/korvath-lesson.yaml",
    { kind: "tutoring", name: "t", topic: { generate: { seed: 7 } } },
  ]) {
    const r = await runScenario(s, { target: "tutor", log });
    out += terminalReport(r);
    for await (const d of conversationDetails(r.runId, { log }))
      if (d.result.persona === "weak-student") out += terminalTranscript(d);
  }
  (await import("node:fs")).writeFileSync("/tmp/tut-out.txt", out);
}, 60000);
