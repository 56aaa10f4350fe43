import type { VNode } from "preact";
import { worstStatus } from "../../src/digest/tally.js";
import { clip, printable } from "../../src/text/printable.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { turnLink } from "../route.js";

const LONGEST_DATA = 160;

const brief = (data: unknown): string => printable(clip(JSON.stringify(data) ?? "", LONGEST_DATA));

/** What the user wanted at each turn, beside what the target did. */
export function CourseCard({ result, goals, turns }: ConversationView): VNode | null {
  if (!goals || turns.length === 0) return null;
  const silent = turns.every(({ toolCalls }) => !toolCalls);
  return (
    <Card title="Goal and calls" aside={silent ? "The target reports no tool calls." : undefined}>
      <div class="scroll">
        <table class="course">
          <thead>
            <tr>
              <th scope="col">Turn</th>
              <th scope="col">The user</th>
              <th scope="col">The target's calls</th>
            </tr>
          </thead>
          <tbody>
            {turns.map(({ number, toolCalls = [] }) => {
              const { goal, news } = goals.find(({ at }) => at === number) ?? {};
              const rows = result.checks.filter(({ turn }) => turn === number);
              return (
                <tr key={number}>
                  <th scope="row">
                    <a href={turnLink(result.id, number)}>
                      {number} {rows.length > 0 && <Mark of={worstStatus(rows)} />}
                    </a>
                  </th>
                  <td>
                    {news && (
                      <p>
                        <small>learns</small> {printable(news)}
                      </p>
                    )}
                    {goal && (
                      <p>
                        <small>wants</small> {printable(goal)}
                      </p>
                    )}
                  </td>
                  <td>
                    {toolCalls.map((call, index) => (
                      <p key={index}>
                        <code>
                          <b>{printable(call.name)}</b> {brief(call.arguments)}
                        </code>
                        {call.result !== undefined && <small>→ {brief(call.result)}</small>}
                      </p>
                    ))}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
