import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, serveJson } from "../../tooling/src/loopback.test-kit.js";
import { assertPassed, rescoreRun, resumeRun, runScenario, tryTarget } from "../src/index.js";
import { companion, freshLog, ines, velm } from "./fixtures.test-kit.js";

const target = () => "I see.";

async function warningsOf(work) {
  const warnings = [];
  await work((warning) => warnings.push(warning));
  return warnings;
}

/** A target file with these routes, for an app that chats and otherwise answers as told. */
async function app(routes, answer = () => undefined) {
  const url = await serveJson((call) =>
    call.path === "/say" ? { body: { reply: "I see." } } : answer(call),
  );
  const path = join(scratch(), "target.json");
  const body = { user: "{{userId}}", text: "{{message}}" };
  writeFileSync(path, JSON.stringify({ kind: "target", url: `${url}/say`, body, ...routes }));
  return { url, path };
}

describe("a route that a target file names", () => {
  const memory = { url: "/memory?user={{userId}}" };

  test.each(["memory", "search", "closeUser"])(
    "%s is reported once if it only answers 404",
    async (route) => {
      const { url, path } = await app({ [route]: { url: "/gone?user={{userId}}" } });
      const said = expect.stringMatching(`${route} route .* ${url}/gone answered 404`);
      expect((await tryTarget({ target: path })).problem).toEqual(said);
      expect(
        await warningsOf((onWarning) => runScenario(ines, { target: path, trials: 2, onWarning })),
      ).toEqual([said]);
    },
  );

  test("may answer 404 for a user that it does not know yet", async () => {
    let asked = 0;
    const { path } = await app({ memory }, () =>
      ++asked > 2 ? { body: { facts: ["Ines"] } } : undefined,
    );
    expect(await warningsOf((onWarning) => runScenario(ines, { target: path, onWarning }))).toEqual(
      [],
    );
    expect(asked).toBeGreaterThan(2);
  });
});

test("the protocol's optional routes may be missing", async () => {
  const url = await serveJson(({ path }) =>
    path === "/chat" ? { body: { reply: "Hi." } } : undefined,
  );
  expect(await warningsOf((onWarning) => runScenario(ines, { target: url, onWarning }))).toEqual(
    [],
  );
});

test("a memory that stays empty while facts are recalled gets a hint", async () => {
  const memory = async () => ({ facts: [] });
  const run = (tested) =>
    warningsOf((onWarning) => runScenario(ines, { target: tested, onWarning }));
  expect(await run(companion({}, { memory }).target)).toEqual([
    expect.stringContaining("empty in every snapshot"),
  ]);
  expect(await run({ send: async () => ({ reply: "I see." }), memory })).toEqual([]);
});

test.each([
  ["has no such path", () => undefined],
  ["wants another body", ({ path }) => (path === "/chat" ? { status: 400 } : undefined)],
  ["refuses every request", () => ({ status: 422 })],
  ["answers in another shape", () => ({ body: { answer: "Hi." } })],
])("a URL that %s leads to a target file", async (_, answer) => {
  await expect(tryTarget({ target: await serveJson(answer) })).rejects.toThrow(
    "--target target.yaml",
  );
});

test("a missing target file is called that, with the nearest", async () => {
  const { path } = await app({});
  await expect(tryTarget({ target: path.replace(/json$/, "jsn") })).rejects.toThrow(
    /There is no target file .* Did you mean "target.json"/,
  );
});

test("rubric entries that match nothing are warned of, in a run and in a rescore", async () => {
  const log = await freshLog();
  const rubric = {
    accept: { "pets/dog_nam": ["Bix"], "work/employer": ["TF"], duration: ["a month"] },
    scenarios: { vlem: { pass: 1 }, [ines.name]: { pass: 1 } },
  };
  const expected = [
    expect.stringMatching(/"pets\/dog_nam".* Did you mean "pets\/dog_name"/),
    expect.stringMatching(/"vlem".* Did you mean "velm"/),
  ];
  expect(
    await warningsOf((onWarning) => runScenario([ines, velm], { target, log, rubric, onWarning })),
  ).toEqual(expected);
  expect(
    await warningsOf((onWarning) => rescoreRun(undefined, { log, rubric, onWarning })),
  ).toEqual(expected);
});

test.each([
  [runScenario, ines, { target, trails: 5 }, /"trails". Did you mean "trials"/],
  [
    runScenario,
    ines,
    { target, budget: { maxCall: 5 } },
    /"budget.maxCall". Did you mean "maxCalls"/,
  ],
  [runScenario, ines, { target, models: { person: "m" } }, /Did you mean "persona"/],
  [resumeRun, undefined, { targt: target }, /Did you mean "target"/],
  [rescoreRun, undefined, { rubrik: {} }, /Did you mean "rubric"/],
])("an unknown option is refused (%#)", async (use, subject, options, message) => {
  const log = await freshLog();
  await runScenario(ines, { target, log });
  await expect(use(subject, { log, ...options })).rejects.toThrow(message);
});

test("assertPassed says when its result was not awaited", async () => {
  const pending = runScenario(ines, { target });
  expect(() => assertPassed(pending)).toThrow("assertPassed(await runScenario");
  await pending;
  expect(() => assertPassed(undefined)).toThrow("takes the result of a run");
});
