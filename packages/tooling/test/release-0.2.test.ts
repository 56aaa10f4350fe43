import { expect, test } from "vitest";
import { amendmentEvents } from "../../core/src/events/amendment-events.js";
import { laterConversationEvents } from "../../core/src/events/conversation-events.js";
import { readingEvents } from "../../core/src/events/run-events.js";
import { eventTypes, fixtureLog, scoresOf } from "../src/fixture-log.test-kit.js";

const oldLog = () => fixtureLog("release-0.2/log.db");

test("the fixture holds every event type added since the first release", async () => {
  const added = Object.keys({ ...laterConversationEvents, ...amendmentEvents, ...readingEvents });
  expect(await eventTypes(await oldLog())).toEqual(expect.arrayContaining(added));
});

test("a log of 0.2 scores as it did; if a check was meant to change: npm run update:scores", async () => {
  await expect(await scoresOf(await oldLog())).toMatchFileSnapshot("release-0.2/scores.txt");
});
