import type { RunResult } from "@doubleblind/core";
import { classroomOf, givenGrades, orderSummary } from "../digest/classroom.js";
import { MARKS, STATUSES } from "../text/wording.js";
import { verdictWord } from "./labels.js";
import { dim, mark, type Sheet } from "./sheet.js";

/** Grades as expected against given, then checks by the students' numbers. */
export function writeClassroom(sheet: Sheet, name: string, result: RunResult): void {
  const classroom = classroomOf(result, name);
  const { pupils, checks, order } = classroom;
  sheet.heading(name);
  sheet.table([
    ["#", "Student", "Expected", "Given", "Verdict"].map(dim),
    ...pupils.map((pupil, index) => {
      const { id, verdict } = pupil.conversation;
      return [
        String(index + 1),
        pupil.student,
        pupil.expected.join(" or "),
        givenGrades(pupil),
        mark(
          verdict,
          pupil.trials > 1
            ? `${pupil.passed} of ${pupil.trials} passed`
            : verdictWord(
                verdict,
                result.conversations.filter((one) => one.id === id),
              ),
        ),
      ];
    }),
  ]);
  sheet.blank();
  sheet.text(mark(order.status, orderSummary(classroom)));
  if (checks.length === 0) return;

  sheet.blank();
  sheet.table([
    ["Check", ...pupils.map((_, index) => String(index + 1))].map(dim),
    ...checks.map((id, column) => [
      id,
      ...pupils.map(({ cells }) => mark(cells[column]?.status ?? "skipped")),
    ]),
  ]);
  sheet.text(dim(STATUSES.map((status) => `${MARKS[status]} ${status}`).join("  ")));
}
