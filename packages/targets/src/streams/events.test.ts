import fc from "fast-check";
import { expect, test } from "vitest";
import { serverSentEvents } from "./events.js";

async function read(text, cuts = []) {
  const places = [0, ...cuts.map((cut) => cut % (text.length + 1)).sort((a, b) => a - b)];
  async function* pieces() {
    for (const [index, from] of places.entries()) yield text.slice(from, places[index + 1]);
  }
  const events = [];
  for await (const event of serverSentEvents(pieces())) events.push(event);
  return events;
}

const cuts = fc.array(fc.nat(), { maxLength: 30 });
const made = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 20 });
const event = fc.record({
  name: fc.constantFrom("message", "token"),
  data: made("a", " ", ":", "\n", "🙂", "data:"),
});

test("events survive any line ending and any cutting", async () => {
  const property = fc.asyncProperty(
    fc.array(event),
    fc.constantFrom("\n", "\r", "\r\n"),
    cuts,
    async (events, end, at) => {
      const lines = events.flatMap(({ name, data }) => [
        ": ping",
        `event:${name}`,
        ...data.split("\n").map((line) => `data: ${line}`),
        "",
      ]);
      expect(await read(lines.map((line) => line + end).join(""), at)).toEqual(events);
    },
  );
  await fc.assert(property, { seed: 1 });
});

test("even nonsense reads the same however it is cut", async () => {
  const property = fc.asyncProperty(
    made("data", "event", ":", " ", "\r", "\n", "x"),
    cuts,
    async (text, at) => {
      expect(await read(text, at)).toEqual(await read(text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a cut-off event is marked", async () => {
  expect(await read("data: a\n")).toEqual([{ name: "message", data: "a", unfinished: true }]);
});

test("a named event needs no data, and a comment is no event", async () => {
  expect(await read(": ping\n\ndata:\n\nevent: done\n\n")).toEqual([
    { name: "message", data: "" },
    { name: "done", data: "" },
  ]);
});
