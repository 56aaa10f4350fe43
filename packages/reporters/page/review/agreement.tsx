import type { Agreement, Rate } from "@doubleblind/core";
import type { VNode } from "preact";
import { AGREEMENT_HEAD, AGREEMENT_NOTE, checkOf } from "../../src/review/wording.js";
import { Card, Meter, Table } from "../parts/layout.js";

function Share({ passed, total, interval }: Rate): VNode {
  if (total === 0) return <td>–</td>;
  return (
    <td>
      <Meter share={passed / total} interval={interval} />
      <small>
        {passed} of {total}
      </small>
    </td>
  );
}

export function AgreementCard({ of }: { of: readonly Agreement[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <Card title="Agreement with people">
      <Table head={AGREEMENT_HEAD} class="agreement">
        {of.map((one) => (
          <tr key={`${one.check} ${one.decidedBy}`}>
            <th scope="row">{checkOf(one)}</th>
            <td>{one.decidedBy}</td>
            <Share {...one.random} />
            <Share {...one.chosen} />
          </tr>
        ))}
      </Table>
      <p class="why">{AGREEMENT_NOTE}</p>
    </Card>
  );
}
