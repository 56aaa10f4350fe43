import { type Answerer, InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import type { openReader } from "@doubleblind/reader";

/** Which entailment model reads what the rules are unsure of. */
export interface ReaderChoice {
  /**
   * True for the default model, a name on the Hugging Face hub, a folder, or an answerer of your
   * own. By default, a logged run keeps the reader that it had. False leaves it to the rules.
   */
  reader?: boolean | string | Answerer;
  /** Told the bytes so far, while the reader's model is fetched. */
  onDownload?: (loaded: number, total: number) => void;
}

// A model takes seconds and a gigabyte to load, so a process keeps it from one run to the next.
const opened = new Map<string | undefined, Answerer>();

async function importReader(): Promise<{ openReader: typeof openReader }> {
  try {
    return await import("@doubleblind/reader");
  } catch (error) {
    if (!messageOf(error).includes("Cannot find package")) throw error;
    throw new InputError(
      "The reader is not installed. Add @doubleblind/reader as you added the other packages, with ONNXRUNTIME_NODE_INSTALL=skip set.",
    );
  }
}

/** Finds the reader that is named. Its model is not loaded yet. */
export async function readerOf({
  reader,
  onDownload,
}: ReaderChoice): Promise<Answerer | undefined> {
  if (!reader) return undefined;
  if (typeof reader === "object") return reader;
  const model = reader === true ? undefined : reader;
  const known =
    opened.get(model) ??
    (await (await importReader()).openReader({ model, onProgress: onDownload }));
  opened.set(model, known);
  return known;
}

/** The choice that opens a logged reader again. A folder's path is not logged. */
export function loggedReader(runId: string, name: string | undefined): string | undefined {
  if (name === undefined || name.includes("/")) return name;
  throw new InputError(
    `Run ${runId} had the reader "${name}". Name its folder again (--reader), or go on without (--no-reader).`,
  );
}
