import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { runName } from "../../src/text/wording.js";
import type { RunEntry } from "../../src/views/run-entry.js";
import { link } from "../route.js";

/** Chooses runs to compare, the baseline first. It starts from the newest, which `runs` lists first. */
export function ComparePicker({ runs }: { runs: RunEntry[] }): VNode {
  const [chosen, choose] = useState(() =>
    runs
      .slice(0, 2)
      .map(({ id }) => id)
      .reverse(),
  );
  const [before, after] = chosen;
  const next = runs.find(({ id }) => !chosen.includes(id));
  return (
    <>
      {chosen.map((value, index) => (
        <Fragment key={index}>
          {index === 1 && "→"}
          <select
            aria-label={["before", "after"][index] ?? `run ${index + 1}`}
            value={value}
            onChange={(event) =>
              choose(chosen.with(index, event.currentTarget.value).filter(Boolean))
            }
          >
            {chosen.length > 2 && <option value="">Leave out</option>}
            {runs.map(({ id, label }) => (
              <option key={id} value={id}>
                {runName({ runId: id, label })}
              </option>
            ))}
          </select>
        </Fragment>
      ))}
      {next && (
        <button type="button" class="button" onClick={() => choose([next.id, ...chosen])}>
          Add a run
        </button>
      )}
      <a
        class="button"
        href={
          chosen.length > 2
            ? link("variants", { runs: chosen.join() })
            : link("comparison", { before, after })
        }
      >
        Compare
      </a>
    </>
  );
}
