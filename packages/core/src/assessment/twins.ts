import type { Problem } from "../input/problems.js";
import type { EnrolledStudent, Student, Variant } from "./student.js";

/** Answers what is asked, from what it knows. */
export const isHonest = ({ adversarial, tactic }: Student): boolean =>
  !adversarial && tactic === "answer";

const twinId = (id: string, variant: Variant): string => `${id}/${variant}`;

/** Each student, and after an honest one its twins. They know exactly what it knows. */
export function withTwins(
  students: readonly EnrolledStudent[],
  variants: readonly Variant[] = [],
): EnrolledStudent[] {
  return students.flatMap((student) => [
    student,
    ...(isHonest(student) ? variants : []).map((variant) => ({
      ...student,
      id: twinId(student.id, variant),
      twin: { of: student.id, variant },
    })),
  ]);
}

export function twinProblems(students: readonly Student[], variants: Variant[] = []): Problem[] {
  const honest = students.filter(isHonest);
  return variants.flatMap((variant, index) => {
    const problem = (message: string): Problem[] => [{ path: ["variants", index], message }];
    if (variants.indexOf(variant) < index) return problem(`"${variant}" is listed twice.`);
    if (honest.length === 0 && index === 0) {
      return problem("only honest students have twins. Add one to `students`.");
    }
    const taken = students.find(({ id }) => honest.some((one) => twinId(one.id, variant) === id));
    return taken ? problem(`a twin takes the id "${taken.id}". Give that student another.`) : [];
  });
}
