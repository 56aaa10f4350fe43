import { expect, test } from "vitest";
import { memoise } from "./memoise.js";

test("keeps a key that is in use, and forgets one that is not", () => {
  const computed = [];
  const recall = memoise(100, (key) => computed.push(key));
  recall("idle");
  for (let i = 0; i < 100; i++) {
    recall("busy");
    recall(`other ${i}`);
  }
  recall("idle");
  expect(computed.filter((key) => key === "busy")).toHaveLength(1);
  expect(computed.filter((key) => key === "idle")).toHaveLength(2);
});
