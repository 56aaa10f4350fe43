import { InputError, syllabusOf } from "@doubleblind/core";
import { suggest } from "@doubleblind/core/internal";
import { loadTopic } from "@doubleblind/harness";
import { openModels } from "@doubleblind/harness/internal";
import { serveTarget } from "@doubleblind/targets";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { untilInterrupted } from "../interrupt.js";
import { print } from "../output/output.js";
import { modelsOf, pacingOf } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";
import { shippedTopics } from "../shipped.js";

type System = { target: Parameters<typeof serveTarget>[0]; routes?: Record<string, () => unknown> };

async function open(
  name: string,
  topicFiles: readonly string[],
  settings: Settings,
): Promise<System> {
  const { target, embedding } = modelsOf(settings);
  const { target: model, embedder } = openModels({
    models: { target, embedding },
    ...pacingOf(settings),
  });
  if (name === "companion") {
    const { createCompanion } = await import("@doubleblind/companion");
    return { target: createCompanion({ path: settings.store, model, embedder }) };
  }
  if (name !== "assessor") {
    throw new InputError(
      `There is no reference system "${name}".${suggest(name, ["companion", "assessor"])}`,
    );
  }
  const { createAssessor } = await import("@doubleblind/assessor");
  const files = topicFiles.length > 0 ? topicFiles : shippedTopics();
  const topics = await Promise.all(files.map(async (file) => syllabusOf(await loadTopic(file))));
  const assessor = createAssessor({ model, topics });
  return { target: assessor, routes: { "/topics": () => ({ topics: assessor.listTopics() }) } };
}

export const serve: Action = async ([name = "", ...topics], settings) => {
  const { target, routes } = await open(name, topics, settings);
  const server = await serveTarget(target, {
    host: settings.host,
    port: settings.port ?? 3000,
    routes,
  });
  print(`The ${name} is at ${server.url}`);
  await untilInterrupted();
  await server.close();
  await target.dispose?.();
  return EXIT.passed;
};
