import { createAssessor } from "@doubleblind/assessor";

/** The reference examiner, whose replies are changed on the way. `heard` holds all that the student said. */
export function examiner(change) {
  const assessor = createAssessor();
  return {
    startAssessment: (request) => assessor.startAssessment(request),
    async send(request) {
      const heard = [...request.history.map(({ message }) => message), request.message];
      return { ...change(await assessor.send(request), heard), credit: undefined };
    },
  };
}

/** The same, where only the last grade is changed. */
export const grading = (regrade) =>
  examiner((said, heard) => (said.complete ? { ...said, grade: regrade(said, heard) } : said));

/** The ids of the checks that have a row of this status, anywhere in a run. */
export const checksThat = (status, run) => [
  ...new Set(
    [run, ...run.conversations]
      .flatMap(({ checks }) => checks)
      .filter((row) => row.status === status && !row.unsure)
      .map(({ id }) => id),
  ),
];
