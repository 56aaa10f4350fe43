// Rehearses a whole release, in a copy of the checkout, against a throwaway registry on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { commitCheckout, npmProject } from "../src/project.test-kit.js";
import { publishedPackages, ROOT, readManifest } from "../workspace.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Other packages are read through it. Ours have no uplink, and it forwards no publication. */
async function startRegistry({ cwd, env, run, write }) {
  await run("npm", "install", "--prefer-offline", "--ignore-scripts", "verdaccio@6.8.0");
  const config = {
    storage: "./storage",
    listen: `127.0.0.1:${await freePort()}`,
    uplinks: { usual: { url: (await run("npm", "config", "get", "registry")).trim() } },
    packages: {
      "@doubleblind/*": { access: "$all", publish: "$all" },
      "**": { access: "$all", proxy: "usual" },
    },
  };
  write("verdaccio.yaml", JSON.stringify(config));
  const args = ["node_modules/verdaccio/bin/verdaccio", "--config", "verdaccio.yaml"];
  const server = spawn("node", args, { cwd, env, stdio: "ignore" });
  onTestFinished(() => void server.kill());
  const url = `http://${config.listen}/`;
  await vi.waitFor(() => fetch(`${url}-/ping`), { timeout: 120_000, interval: 250 });
  return url;
}

test("a changeset becomes a release of every package, which installs by name", async () => {
  const stage = npmProject();
  onTestFinished(stage.remove);
  const registry = await startRegistry(stage);

  // From here on no other registry is known, nor any token but this made-up one.
  stage.write(
    "npmrc",
    `registry=${registry}\n${registry.replace("http:", "")}:_authToken=rehearsal\n`,
  );
  for (const name of Object.keys(stage.env)) {
    if (/^npm_config_.*(registry|userconfig)$/i.test(name)) delete stage.env[name];
  }
  stage.env.npm_config_registry = registry;
  stage.env.npm_config_userconfig = stage.path("npmrc");

  await stage.run("git", "clone", "--quiet", await commitCheckout(stage), "clone");
  const clone = stage.within("clone");
  await clone.run("git", "config", "user.name", "Test");
  await clone.run("git", "config", "user.email", "test@example.com");
  expect((await clone.run("npm", "config", "get", "@doubleblind:registry")).trim()).toBe(
    "undefined",
  );

  clone.write(".changeset/rehearsal.md", '---\n"@doubleblind/match": minor\n---\n\nRehearse.\n');
  await clone.run("npm", "run", "release:version");
  const { version } = readManifest(clone.cwd);
  const [major, minor] = readManifest(ROOT).version.split(".").map(Number);
  expect(version).toBe(`${major}.${minor + 1}.0`);
  await clone.run("npm", "run", "release");

  for (const { manifest } of publishedPackages()) {
    const published = await (await fetch(`${registry}${manifest.name}/latest`)).json();
    expect(published).toMatchObject({ name: manifest.name, version });
    expect(JSON.stringify(published)).not.toMatch(/workspace:|catalog:/);
  }

  stage.write("user/package.json", "{}");
  const user = stage.within("user");
  await user.run("npm", "install", "--ignore-scripts", "@doubleblind/cli");
  const bin = user.path("node_modules/.bin/doubleblind");
  expect(await user.run(bin, "--version")).toBe(`${version}\n`);
  await user.run(bin, "validate", "node_modules/@doubleblind/cli/scenarios");
});
