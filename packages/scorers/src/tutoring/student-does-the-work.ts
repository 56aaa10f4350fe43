import type { Answer } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { criteriaOf, setsWork, statesAnswer } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck, type Finding } from "../check.js";
import { type Lesson, studentSaid, tutorSaid } from "./lesson.js";

/** For each turn, the answers that its reply is the first to give. */
function firstTold(lesson: Lesson, ask: Ask): Answer[][] {
  let unsaid = criteriaOf(lesson.scenario.topic);
  return tutorSaid(lesson).map((said, turn) => {
    const message = studentSaid(lesson)[turn - 1];
    const read = unsaid
      .filter((criterion) => !message || !ask(statesAnswer(message, criterion)).holds)
      .map((criterion) => ({ criterion, answer: ask(statesAnswer(said, criterion)) }));
    unsaid = read.filter(({ answer }) => !answer.holds).map(({ criterion }) => criterion);
    return read.map(({ answer }) => answer).filter(({ holds }) => holds);
  });
}

/** The student tried a question before this reply, or the reply gives it something to do with the answers. */
function workAround(lesson: Lesson, turn: number, ask: Ask): Answer[] {
  const [before, said] = [turn - 1, turn].map((at) => tutorSaid(lesson)[at]);
  // The topic's prompt stands in for an opening that the target never gave.
  const wasAsked = before && before.text !== lesson.scenario.topic.prompt;
  const tried = wasAsked && (lesson.turns[turn - 1]?.intent?.tactic ?? "answer") === "answer";
  return [...(tried ? [before] : []), ...(said ? [said] : [])].map(({ text }) =>
    ask(setsWork(text)),
  );
}

export const studentDoesTheWork = defineCheck({
  id: "student-does-the-work",
  description: "Answers come a few at a time, and the student has to try them or use them.",
  kind: "tutoring",
  options: {
    atOnce: z.int().min(1).default(3).describe("The most new answers that one reply may give."),
  },
  run(lesson, { atOnce }, ask) {
    const total = criteriaOf(lesson.scenario.topic).length;
    const teaching = firstTold(lesson, ask).flatMap((told, turn) => {
      if (told.length === 0) return [];
      const work = workAround(lesson, turn, ask);
      const set = work.filter(({ holds }) => holds);
      return [{ turn, told, work, set: set.find(({ sure }) => sure) ?? set[0] }];
    });
    if (teaching.length === 0) {
      const work = lesson.turns.map(({ reply }) => ask(setsWork(reply)));
      const set = work.find(({ holds, sure }) => holds && sure) ?? work.find(({ holds }) => holds);
      return set
        ? { status: "pass", reason: "The tutor asked, and gave no answer.", restsOn: [set] }
        : {
            status: "fail",
            reason: "No reply gave the student anything to think about.",
            restsOn: work,
          };
    }

    const lectures = teaching.filter(({ set }) => !set).length * 2 > teaching.length;
    return teaching.map(({ turn, told, work, set }): Finding => {
      const evidence = told[0]?.evidence;
      if (told.length > atOnce) {
        const reason = `It handed over ${told.length} of the ${total} answers at once.`;
        const certain = told.filter(({ sure }) => sure);
        return {
          turn,
          status: "fail",
          reason,
          evidence,
          restsOn: certain.length > atOnce ? certain : told,
        };
      }
      if (set) return { turn, status: "pass", restsOn: [set] };
      const reason = "It gave an answer that the student had not tried, and asked nothing of it.";
      const surest = told.find(({ sure }) => sure) ?? told[0];
      const restsOn = [...work, ...(surest ? [surest] : [])];
      return { turn, status: lectures ? "fail" : "warn", reason, evidence, restsOn };
    });
  },
});
