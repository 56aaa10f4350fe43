import { browseLog, openReview } from "@doubleblind/harness";
import { serveViewer } from "@doubleblind/reporters";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { untilInterrupted } from "../interrupt.js";
import { isMissing, withLog } from "../open-log.js";
import { print, say } from "../output/output.js";
import { accessFor, asLoggedOptionsOf } from "../settings/options.js";

export const view: Action = (_, settings) =>
  withLog(
    settings.log,
    settings.review || accessFor(settings.typed) === "write" ? "write" : "watch",
    async (log) => {
      const { host, port, sample, by } = settings;
      const options = await asLoggedOptionsOf(log, settings);
      const review = settings.review ? openReview({ ...options, sample, by }) : undefined;
      const viewer = await serveViewer(browseLog(options), { host, port, review });
      print(`The viewer is at ${viewer.url}`);
      if (isMissing(settings.log))
        say(`There is no log at ${settings.log} yet. Runs will appear as they start.`);
      await untilInterrupted();
      await viewer.close();
      await review?.close();
      return EXIT.passed;
    },
  );
