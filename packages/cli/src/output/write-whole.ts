import { randomUUID } from "node:crypto";
import {
  access,
  constants,
  copyFile,
  mkdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { dirname, join } from "node:path";

const isWritable = (path: string): Promise<boolean> =>
  access(path, constants.W_OK).then(
    () => true,
    () => false,
  );

/** Writes beside a file and then takes its place, so that a failure leaves no half of one. */
export async function writeWhole(
  path: string,
  text: string | AsyncIterable<string>,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const old = await stat(path).catch(() => undefined);
  // A pipe or a device cannot be replaced, and neither can what is protected.
  if (old && !(old.isFile() && (await isWritable(path)))) return writeFile(path, text);
  const file = old ? await realpath(path) : path;
  if (!(await isWritable(dirname(file)))) return writeFile(path, text);

  const draft = join(dirname(file), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { mode: old?.mode });
    // A file that is mounted into a container can only be written over.
    await rename(draft, file).catch(() => copyFile(draft, file));
  } finally {
    await rm(draft, { force: true });
  }
}
