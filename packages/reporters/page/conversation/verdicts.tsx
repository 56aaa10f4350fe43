import type { CheckResult } from "@doubleblind/core";
import type { VNode } from "preact";
import { unsureRows } from "../../src/digest/certainty.js";
import { checkName, joined } from "../../src/text/wording.js";
import { Finding } from "../parts/finding.js";
import { Mark } from "../parts/outcome.js";

export const needsALook = ({ status, blame }: CheckResult): boolean =>
  status === "skipped" ? blame !== undefined : status !== "pass";

/** The rows that stand at one place: what needs a look in full, and the rest folded. */
export function Verdicts({ checks = [] }: { checks?: readonly CheckResult[] }): VNode {
  const quiet = checks.filter((check) => !needsALook(check));
  const passed = quiet.filter(({ status }) => status === "pass").length;
  const skipped = quiet.length - passed;
  const unsure = unsureRows(quiet).length;
  const finding = (check: CheckResult): VNode => <Finding key={checkName(check)} check={check} />;
  return (
    <>
      {checks.filter(needsALook).map(finding)}
      {quiet.length > 0 && (
        <details class="quiet">
          <summary>
            <Mark of={passed > 0 ? "pass" : "skipped"} silent />
            {joined(
              [
                passed > 0 && `${passed} passed`,
                unsure && `${unsure} of them unsure`,
                skipped > 0 && `${skipped} skipped`,
              ],
              ", ",
            )}
          </summary>
          {quiet.map(finding)}
        </details>
      )}
    </>
  );
}
