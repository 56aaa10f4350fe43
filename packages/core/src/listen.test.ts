import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { listen } from "./listen.js";

it("does not swallow an error that comes once the server is up", async () => {
  const server = createServer();
  onTestFinished((await listen(server, "127.0.0.1", 0)).close);
  expect(() => server.emit("error", new Error("later"))).toThrow("later");
});
