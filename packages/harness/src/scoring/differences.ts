import type { Run } from "@doubleblind/core";
import { correctedScenario } from "@doubleblind/core/internal";
import { digest } from "../logs/digest.js";

type Frozen = Pick<Run, "settings" | "plan" | "saved">;

function traitsOf({ settings, plan, saved }: Frozen): Map<string, string> {
  const { target, voice, seed, models, fallback, git } = settings;
  const traits = new Map([
    ["target", target.name],
    ["voice", voice],
    ["seed", String(seed)],
    ["fallback", fallback ? "on" : "off"],
    ...Object.entries(models).map(([role, { name }]) => [`${role} model`, name] as const),
  ]);
  if (git) traits.set("commit", `${git.commit.slice(0, 7)}${git.dirty ? ", with changes" : ""}`);
  // A scenario with a fresh topic in each trial has many entries, and the first stands for it.
  for (const { scenario } of plan.toReversed())
    traits.set(
      `scenario ${scenario.name}`,
      `version ${digest(correctedScenario(scenario, saved?.corrections ?? []))}`,
    );
  return traits;
}

/** For each run after the first, how it was set up otherwise than the first. */
export function differences(runs: readonly Frozen[]): string[][] {
  const [then = new Map<string, string>(), ...later] = runs.map(traitsOf);
  return later.map((now) =>
    [...new Set([...then.keys(), ...now.keys()])]
      .filter((trait) => then.get(trait) !== now.get(trait))
      .map((trait) => `${trait}: ${then.get(trait) ?? "none"} → ${now.get(trait) ?? "none"}`),
  );
}
