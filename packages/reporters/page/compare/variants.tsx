import type { VNode } from "preact";
import { plural } from "../../src/text/figures.js";
import { COMPARISON_STATUS, COMPARISONS } from "../../src/text/wording.js";
import { variantNames } from "../../src/variants/table.js";
import type { Answers } from "../../src/views/queries.js";
import { Ask, useSurroundings } from "../answers.js";
import { Card, Facts, Hero, Table } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import { link, type Params } from "../route.js";
import { VariantCard } from "./variant-table.js";

function Findings({ variants, comparisons, runs }: Answers["variants"] & Params): VNode {
  const names = variantNames(variants);
  return (
    <Card title={`Against ${names[0]}`}>
      <Table class="stacking" head={["Variant", "Verdict", "Why", "What flipped"]}>
        {comparisons.map(({ before, after, verdict, reason, flips }, index) => (
          <tr key={after.runId}>
            <td class="named">{names[index + 1]}</td>
            <td>
              <Badge of={COMPARISON_STATUS[verdict]} label={COMPARISONS[verdict]} />
            </td>
            <td class="why">{reason}</td>
            <td>
              <a
                class="onward"
                href={link("comparison", { before: before.runId, after: after.runId, runs })}
                data-stop={COMPARISON_STATUS[verdict]}
              >
                {plural(flips, "flip")}
              </a>
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

/** Any number of runs, each against the first. */
export function VariantsPage({ runs = "" }: Params): VNode {
  // The page follows one of them that is still going, until none is.
  const going = useSurroundings().runs.find(({ id, stopped }) => !stopped && runs.includes(id));
  return (
    <Ask name="variants" query={{ runs, run: going?.id }}>
      {(all) => (
        <>
          <Hero
            outcome={going ? "unfinished" : COMPARISON_STATUS[all.verdict]}
            title={going ? "Running" : COMPARISONS[all.verdict]}
          >
            <p class="reason">{all.reason}</p>
            <Facts
              of={[
                ["Variants", String(all.variants.length)],
                ["Rubric", all.rubric],
              ]}
            />
          </Hero>
          <VariantCard variants={all.variants} against={all.comparisons} />
          <Findings {...all} runs={runs} />
        </>
      )}
    </Ask>
  );
}
