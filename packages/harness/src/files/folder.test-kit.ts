import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { InputError } from "@doubleblind/core";
import { expect, onTestFinished } from "vitest";
import { loadScenarios } from "./scenarios/scenarios.js";

/** Works in a new folder with these files for the length of one test. */
export function inFolder(files = {}) {
  const previous = process.cwd();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "doubleblind-files-")));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(previous);
    rmSync(folder, { recursive: true });
  });
  return folder;
}

/** The message of the `InputError` that a loader must throw. */
export async function refusal(loading) {
  const error = await loading.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

/** Loads one scenario from a file called `s.yaml`. */
export async function load(content) {
  inFolder({ "s.yaml": content });
  return (await loadScenarios(["s.yaml"]))[0];
}

export const INES = `kind: memory
name: ines-changes-job
persona: { name: Ines Okafor, voice: "dry humour, short messages" }   # optional: background
facts:
  identity/first_name: Ines
  work/employer: { value: Larkfield Rail, ask: "Where do I work?" }
  pets/dog_name: { value: Biscuit, say: "My dog is called Biscuit." }  # say: the scripted wording
  relationships/sister_name: { value: Amara, person: sister }
  relationships/sister_occupation: { value: pharmacist, accept: [chemist], person: sister }
timeline:
  - id: new_job
    at: 4
    news: You have just signed with Tidewater Freight.
    say: I have left Larkfield Rail, and I work at Tidewater Freight now.   # optional
    changes: { work/employer: Tidewater Freight }
schedule:
  - { goal: Introduce herself, targets: [identity/first_name, work/employer] }
  - { goal: Talk about her dog, targets: [pets/dog_name] }
  - { goal: Mention her sister, targets: [relationships/sister_name, relationships/sister_occupation] }
  - { goal: Share the news, targets: [new_job], newSession: true }
  - { goal: A walk after work, rementions: [pets/dog_name] }
  - { goal: Wrap up, closing: true }
searches:
  - { query: my dog, expect: [Biscuit] }
distractors:   # optional: said, but not true of her
  - { at: 2, say: My neighbour's dog is called Rufus., not: { pets/dog_name: Rufus } }
unknowns: ["What is my brother called?"]   # optional: never told
`;

export const ASSESSMENT = `kind: assessment
name: velm-drying
topic: ./velm.topic.yaml        # or the topic inline, or { generate: { seed: 7 } }
students: all                   # or a list of ids, or students defined inline
turns: 8                        # at most
`;

export const VELM = `kind: topic
title: Velm Drying
prompt: Explain what you know about Velm drying.
testing: true                   # an assessment system keeps it off its public list
portions:
  - id: method
    question: How is a batch of velm dried?
    criteria:                   # private, all of it
      - id: duration
        description: Knows how long drying takes
        reference: A batch hangs for 37 days before it is turned.
        markers: [37 days]                              # saying one gives the answer away
        misconception: A batch hangs for about a week.  # optional
        fragment: It hangs for a while, I think.        # optional
`;

export const STRICT = `kind: rubric
name: strict
checks:
  confidence-progression: { above: 0.95, requireRise: true }   # defaults: 0.8, false
  change-detection: { weight: 3 }
  memory-relevance: { enabled: false }
accept: { relationships/sister_occupation: [apothecary] }      # more right answers, with no rerun
grades: { A: 0.9, B: 0.8, C: 0.7, D: 0.6 }
pass: 0.7          # share of a memory conversation's points
minPassRate: 1     # share of each scenario's trials
`;
