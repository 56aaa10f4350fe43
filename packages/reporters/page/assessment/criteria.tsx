import type { VNode } from "preact";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Card } from "../parts/layout.js";
import { turnLink } from "../route.js";

const PROGRESS = { not_started: "not started", partial: "partial", met: "met" };

/** What the evaluator said of each criterion after each turn. */
export function CriteriaCard({ result, criteria, turns }: ConversationView): VNode | null {
  if (!turns.some(({ state }) => state?.criteria) || criteria.length === 0) return null;
  const legend = (
    <p class="legend">
      {Object.entries(PROGRESS).map(([progress, label]) => (
        <span key={progress}>
          <i class={`progress ${progress}`} /> {label}
        </span>
      ))}
      <span>
        <i class="assessed" /> portion just assessed
      </span>
    </p>
  );
  return (
    <Card title="Criteria by turns" aside={legend}>
      <div class="scroll">
        <table class="matrix criteria">
          <thead>
            <tr>
              <th scope="col">Criterion</th>
              {turns.map(({ number }) => (
                <th key={number} scope="col">
                  <a href={turnLink(result.id, number)}>{number}</a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {criteria.map(({ id, portion, description }) => (
              <tr key={id}>
                <th scope="row">
                  {id} <small>{description}</small>
                </th>
                {turns.map(({ number, state }) => {
                  const progress = new Map(Object.entries(state?.criteria ?? {})).get(id);
                  return (
                    <td key={number} class={state?.portion === portion ? "cell assessed" : "cell"}>
                      {progress && (
                        <a
                          href={turnLink(result.id, number)}
                          title={PROGRESS[progress]}
                          tabIndex={-1}
                        >
                          <i
                            class={`progress ${progress}`}
                            role="img"
                            aria-label={PROGRESS[progress]}
                          />
                        </a>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
