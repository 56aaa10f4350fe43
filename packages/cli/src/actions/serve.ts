import { type Syllabus, syllabusOf } from "@doubleblind/core";
import { loadTopic } from "@doubleblind/harness";
import { openModels, openReference } from "@doubleblind/harness/internal";
import { serveTarget } from "@doubleblind/targets";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { untilInterrupted } from "../interrupt.js";
import { print } from "../output/output.js";
import { modelsOf, pacingOf } from "../settings/options.js";
import { shippedTopics } from "../shipped.js";

async function syllabusesIn(named: readonly string[]): Promise<Syllabus[]> {
  const files = named.length > 0 ? named : shippedTopics();
  return Promise.all(files.map(async (file) => syllabusOf(await loadTopic(file))));
}

export const serve: Action = async ([name = "", ...topics], settings) => {
  const { target: engine, embedding } = modelsOf(settings);
  const { target: model, embedder } = openModels({
    models: { target: engine, embedding },
    ...pacingOf(settings),
  });
  const { target, routes } = await openReference(name, {
    model,
    embedder,
    store: settings.store,
    topics: () => syllabusesIn(topics),
  });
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
