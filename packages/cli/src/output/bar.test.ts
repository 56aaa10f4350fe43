import { expect, onTestFinished, test, vi } from "vitest";
import { openBar } from "./bar.js";

const CLEAR_LINE = "\u001b[2K";

test("the bar is cleared before other text, and comes back only on a fresh line", async () => {
  const { stderr } = process;
  const { isTTY } = stderr;
  let screen = "";
  const write = vi.spyOn(stderr, "write").mockImplementation((text) => {
    screen += text;
    return true;
  });
  stderr.isTTY = true;
  onTestFinished(() => {
    stderr.isTTY = isTTY;
    write.mockRestore();
  });

  const bar = await openBar();
  bar.update(0.1, "first");
  stderr.write("Stopping");
  bar.update(0.2, "second");
  stderr.write(" now.\n");
  bar.update(0.3, "third");
  bar.stop();
  bar.update(0.4, "fourth");

  const [before, after] = screen.split(`${CLEAR_LINE}Stopping now.\n`);
  expect(before).toContain("first");
  expect(after).toContain("third");
  expect(after.endsWith(CLEAR_LINE)).toBe(true);
  expect(stderr.write).toBe(write);
});
