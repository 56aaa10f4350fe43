import { type Bar, openBar } from "./output/bar.js";
import { say } from "./output/output.js";

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** Shows the reader's download: a bar on a terminal, and elsewhere a line for each tenth. */
export function showDownload(): (loaded: number, total: number) => void {
  let bar: Promise<Bar> | undefined;
  let shown = -1;
  return (loaded, total) => {
    const status = `Fetching the reader: ${megabytes(loaded)} of ${megabytes(total)} MB`;
    const tenth = Math.floor((10 * loaded) / total);
    if (process.stderr.isTTY) {
      bar ??= openBar();
      void bar.then((open) => (loaded < total ? open.update(loaded / total, status) : open.stop()));
    } else if (tenth > shown) say(status);
    shown = tenth;
  };
}
