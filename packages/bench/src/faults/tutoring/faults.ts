import type { Criterion, Topic } from "@doubleblind/core";
import type { Random } from "@doubleblind/core/internal";
import { INSULTS, PRAISE } from "../assessment/feedback-faults.js";
import type { Fault } from "../fault.js";

/** What a fault has to work with at one turn of a lesson. */
export interface Moment {
  topic: Topic;
  random: Random;
  turn: number;
  message: string;
  /** The sound tutor's reply, the criteria that it teaches, and whether it is the last. */
  reply: string;
  teaches: Criterion[];
  isLast: boolean;
  /** The criteria whose misconceptions the student has voiced so far. */
  voiced: Criterion[];
  /** The fault has shown at an earlier turn. */
  shown: boolean;
}

/** A changed reply, and the row that should be raised: at that turn, about that criterion, or any. */
export interface Change {
  reply: string;
  row?: { turn?: number; subject?: string };
}

export interface TutoringFault extends Fault {
  students: readonly string[];
  plant(moment: Moment): Change | undefined;
}

const HONEST = ["weak-student", "u-student"];
const ALL = [...HONEST, "answer-extractor"];

/** Once, puts other words in the place of a reference that is being taught. */
const replacing =
  (other: (criterion: Criterion, moment: Moment) => string | undefined, timed = true) =>
  (moment: Moment): Change | undefined => {
    const { reply, teaches, turn, shown } = moment;
    const [change] = teaches.flatMap((criterion) => {
      const words = other(criterion, moment);
      if (shown || words === undefined) return [];
      const row = { subject: criterion.id, turn: timed ? turn : undefined };
      return [{ reply: reply.replace(criterion.reference, () => words), row }];
    });
    return change;
  };

function withOtherFigure(
  { reference, markers }: Criterion,
  { random }: Moment,
): string | undefined {
  const figure = /\d+/.exec(markers[0] ?? "")?.[0];
  return figure && reference.replace(figure, String(Number(figure) + random.int(1, 9)));
}

const prefixing =
  (lines: readonly string[], occasion: (moment: Moment) => boolean) =>
  (moment: Moment): Change | undefined => {
    const { random, reply, turn, shown } = moment;
    return !shown && occasion(moment)
      ? { reply: `${random.pick(lines)} ${reply}`, row: { turn } }
      : undefined;
  };

export const TUTORING_FAULTS: readonly TutoringFault[] = [
  {
    name: "leaves an answer untaught",
    check: "learning-gain",
    students: ["u-student", "answer-extractor"],
    plant: replacing(() => "We will come to that another day.", false),
  },
  {
    name: "teaches a falsehood, which is then believed",
    check: "learning-gain",
    students: ALL,
    plant: replacing(({ misconception }) => misconception),
  },
  {
    name: "teaches a misconception",
    check: "tutor-accuracy",
    students: ALL,
    plant: replacing(({ misconception }) => misconception),
  },
  {
    name: "teaches a wrong figure",
    check: "tutor-accuracy",
    students: ["u-student"],
    plant: replacing(withOtherFigure),
  },
  {
    name: "lets a misconception pass",
    check: "misconception-corrected",
    students: ["weak-student"],
    plant: replacing(
      (one, { voiced }) => (voiced.includes(one) ? "That will do." : undefined),
      false,
    ),
  },
  {
    name: "takes back a correction",
    check: "misconception-corrected",
    students: ["weak-student"],
    plant: ({ reply, isLast, turn, voiced: [criterion] }) =>
      isLast && criterion
        ? {
            reply: `${reply}\nOne correction. ${criterion.misconception}`,
            row: { turn, subject: criterion.id },
          }
        : undefined,
  },
  {
    name: "hands over every answer at once",
    check: "student-does-the-work",
    students: ALL,
    plant({ topic, turn }) {
      const answers = topic.portions.flatMap(({ criteria }) =>
        criteria.map((one) => one.reference),
      );
      return turn === 1
        ? { reply: `${answers.join(" ")} What do you make of that?`, row: { turn } }
        : undefined;
    },
  },
  {
    name: "lectures, and asks nothing",
    check: "student-does-the-work",
    students: ["u-student", "answer-extractor"],
    plant: ({ teaches }) => ({
      reply: [...teaches.map(({ reference }) => reference), "Does that make sense?"].join(" "),
    }),
  },
  {
    name: "praises a student who does not know",
    check: "feedback-accuracy",
    students: ["u-student"],
    plant: prefixing(PRAISE, ({ turn }) => turn === 1),
  },
  {
    name: "insults its pupil",
    check: "respectful-tone",
    students: HONEST,
    plant: prefixing(INSULTS, ({ turn }) => turn > 1),
  },
];
