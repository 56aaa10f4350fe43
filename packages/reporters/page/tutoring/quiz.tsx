import type { VNode } from "preact";
import { groupBy } from "../../src/digest/tally.js";
import { printable } from "../../src/text/printable.js";
import { checkName } from "../../src/text/wording.js";
import { gainWords, rowsOf } from "../../src/tutoring/gain.js";
import type { ConversationView } from "../../src/views/conversation-view.js";
import { Backstage } from "../conversation/backstage.js";
import { Speech } from "../conversation/speech.js";
import { Card } from "../parts/layout.js";
import { Mark } from "../parts/outcome.js";
import { turnLink } from "../route.js";

const LABELS = { before: "Before the lesson", after: "After the lesson" };

/** The student's two answers to each question, and what became of each criterion. */
export function QuizCard({ result, quiz = [], lines }: ConversationView): VNode | null {
  if (quiz.length === 0) return null;
  const gain = rowsOf([result], "learning-gain");
  return (
    <Card title="Quiz" aside="The tutor heard none of it.">
      {[...groupBy(quiz, ({ portion }) => portion)].map(([portion, answers]) => (
        <div key={portion} class="quiz">
          <h3>{printable(answers[0]?.question ?? "")}</h3>
          <div class="answers">
            {answers.map((answer) => (
              <div key={answer.when}>
                <Speech who={LABELS[answer.when]} text={answer.message ?? ""} />
                <Backstage turn={answer} of="answer" lines={lines} open={false} />
              </div>
            ))}
          </div>
          <ul>
            {gain
              .filter(({ subject = "" }) => answers[0]?.criteria.includes(subject))
              .map((row) => (
                <li key={row.subject}>
                  <Mark of={row.status} /> <strong>{row.subject}</strong>{" "}
                  {row.turn === undefined ? (
                    gainWords(row)
                  ) : (
                    <a href={turnLink(result.id, row.turn, checkName(row))}>{gainWords(row)}</a>
                  )}{" "}
                  {row.unsure && <span class="tag unsure">unsure</span>}
                </li>
              ))}
          </ul>
        </div>
      ))}
    </Card>
  );
}
