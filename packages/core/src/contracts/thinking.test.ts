import { expect, test } from "vitest";
import { splitThinking } from "./thinking.js";

test.each([
  "<think>Hm</think>Hello.",
  "\n<THINKING>\nHm\n</THINKING>\n\nHello.",
  "[THINK]Hm[/THINK]Hello.",
  "◁think▷Hm◁/think▷Hello.",
  "<seed:think>Hm</seed:think>Hello.",
  "<|START_THINKING|>Hm<|END_THINKING|>Hello.",
  "<|channel|>analysis<|message|>Hm<|channel|>final<|message|>Hello.",
  "Hm</think>Hello.",
  "<think></think><think>Hm</think>Hello.",
  "Hello. <think>Hm</think>",
  "Hello.\n<think>Hm",
])("sets the thinking of %j apart", (written) => {
  expect(splitThinking(written)).toEqual({ text: "Hello.", thinking: "Hm" });
});

test("keeps what an agent says between its thoughts", () => {
  expect(splitThinking("<think>A `</think>One moment.<think>B</think>Done.")).toEqual({
    text: "One moment. Done.",
    thinking: "A `\n\nB",
  });
});

test.each([
  "Models write <think>this</think> first.",
  "It ends with `</think>`, as a rule.",
  "Like so:\n```\n<think>Hm</think>\n```",
  "The tag is this: <think>, and then the rest.",
  " No marks at all. ",
])("leaves %j as it is", (written) => {
  expect(splitThinking(written)).toEqual({ text: written });
});
