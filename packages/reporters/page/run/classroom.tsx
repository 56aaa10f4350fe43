import type { VNode } from "preact";
import { type Classroom, givenGrades, orderSummary } from "../../src/digest/classroom.js";
import { joined, STATUSES } from "../../src/text/wording.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { turnLink } from "../route.js";

/** Students by checks. Each cell leads to the turn that decided it. */
export function ClassroomCard({ name, classroom }: { name: string; classroom: Classroom }): VNode {
  const { checks, pupils, order } = classroom;
  return (
    <Card title="Students by checks" aside={name}>
      <p class="order">
        <Mark of={order.status} /> {orderSummary(classroom)}
      </p>
      <div class="scroll">
        <table class="matrix classroom">
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Expected</th>
              <th scope="col">Given</th>
              {checks.map((id) => (
                <th key={id} scope="col" class="upright">
                  <span>{id}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => {
              const { student, conversation, expected, given, cells } = pupil;
              const unexpected = given.some(({ grade }) => !expected.includes(grade));
              return (
                <tr key={student}>
                  <th scope="row">
                    <a href={turnLink(conversation.id)} data-stop={conversation.verdict}>
                      <Mark of={conversation.verdict} /> {student}
                    </a>
                  </th>
                  <td>{expected.join(" or ")}</td>
                  <td class={unexpected ? "given unexpected" : "given"}>
                    {unexpected && "≠ "}
                    {givenGrades(pupil)}
                  </td>
                  {cells.map(({ status, conversation: id, turn, reason }, column) => (
                    <td key={checks[column]} class={`cell ${status}`}>
                      <a
                        href={id && turnLink(id, turn)}
                        title={joined([`${checks[column]}: ${status}`, reason])}
                        tabIndex={status === "pass" || status === "skipped" ? -1 : undefined}
                      >
                        <Mark of={status} />
                      </a>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="legend">
        {STATUSES.map((status) => (
          <span key={status}>
            <Mark of={status} silent /> {status}
          </span>
        ))}
        <span>Each cell is the worst of its turns and trials.</span>
      </p>
    </Card>
  );
}
