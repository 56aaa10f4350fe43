/** A progress bar on the last line of a terminal. */
export interface Bar {
  update(share: number, status: string): void;
  stop(): void;
}

/** Opens a bar that steps aside for whatever else goes to standard error, and returns at its next update. */
export async function openBar(): Promise<Bar> {
  const { default: library } = await import("cli-progress");
  const { stderr } = process;
  const { write } = stderr;
  const options = {
    stream: Object.create(stderr, { write: { value: write.bind(stderr) } }),
    format: "{bar} {status}",
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  };
  const bar = new library.SingleBar(options, library.Presets.shades_classic);
  let state: "hidden" | "shown" | "mid-line" | "stopped" = "hidden";

  function stop(): void {
    bar.stop();
    state = "stopped";
    stderr.write = write;
    process.off("exit", stop);
  }
  // A second Ctrl-C exits at once.
  process.on("exit", stop);

  return {
    update(share, status) {
      if (state === "shown") bar.update(share, { status });
      if (state !== "hidden") return;
      bar.start(1, share, { status });
      state = "shown";
      stderr.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
        bar.stop();
        state = Buffer.from(text).at(-1) === 0x0a ? "hidden" : "mid-line";
        return Reflect.apply(write, stderr, [text, ...rest]);
      };
    },
    stop,
  };
}
