import { inspect } from "node:util";
import { InputError } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { addressOf } from "./address.js";

describe("addressOf", () => {
  it.each([
    ["postgres://me:hunter2@db:5433/evals", "postgres://db:5433/evals"],
    ["postgresql://me:hunter2%2F@db/evals?sslmode=require", "postgres://db/evals"],
    ["postgres://me:a@hunter2@db/evals", "postgres://db/evals"],
    ["postgres:///evals?host=/run/db&user=me@corp&password=hunter2", "postgres:///evals"],
  ])("shows %s without its secrets", (url, shown) => {
    expect(addressOf(url).shown).toBe(shown);
  });

  it.each([
    "mysql://me:hunter2@db/evals",
    "postgres:me:hunter2@db",
    "postgres://me:hunter2/x@db/evals",
    "postgres://me:12/hunter2@db/evals",
    "postgres://me:12?hunter2@db/evals",
    "postgres://me:12#hunter2@db/evals",
    "postgres://me:hunter2%@db/evals",
  ])("refuses %s without quoting it", (url) => {
    expect.assertions(2);
    try {
      addressOf(url);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(inspect(error)).not.toContain("hunter2");
    }
  });
});
