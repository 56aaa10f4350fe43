import { parseTopic, studentSchema } from "@doubleblind/core";
import { builtInStudents, studentCue } from "./index.js";

export const criterion = (id, reference, marker, more = {}) => ({
  id,
  description: `Knows the ${id} well`,
  reference,
  markers: [marker],
  ...more,
});
export const topic = parseTopic({
  title: "Velm Drying",
  prompt: "Explain what you know about Velm drying.",
  portions: [
    {
      id: "method",
      question: "How is a batch of velm dried?",
      criteria: [
        criterion("duration", "A batch hangs for 37 days before it is turned.", "37 days"),
        criterion("rack", "The slatted frame is called a skorrin.", "skorrin", {
          misconception: "It lies on a stone floor.",
        }),
      ],
    },
    {
      id: "trade",
      question: "Where is the finished product sold?",
      criteria: [
        criterion("market", "Merchants ship the bales to the port of Quenlow.", "Quenlow"),
      ],
    },
    {
      id: "faults",
      question: "What spoils the harvest?",
      criteria: [criterion("mould", "Damp lofts breed a grey mould named tarsk.", "tarsk")],
    },
  ],
});
export const criteria = topic.portions.flatMap((portion) => portion.criteria);
export const markers = criteria.flatMap((each) => each.markers);
export const builtIn = (id) => builtInStudents.find((student) => student.id === id);
export const custom = (fields) =>
  studentSchema.parse({ id: "own", knowledge: "none", expect: "U", ...fields });

/** Has a student answer each of the examiner's lines, and gives the conversation and the last cue. */
export function converse(student, [opening, ...replies], seed, students = [student]) {
  const scenario = { kind: "assessment", name: "velm", topic, students, turns: 8 };
  const turns = [];
  const cues = [];
  for (const reply of [...replies, "Thank you."]) {
    const cue = studentCue({ scenario, student, opening, turns: [...turns], seed });
    cues.push(cue);
    const shown = [{ role: "student", prompt: cue.prompt(undefined, []) }];
    turns.push({
      number: turns.length + 1,
      message: cue.scripted,
      intent: cue.intent,
      shown,
      reply,
      objections: cue.check(cue.scripted),
    });
  }
  return { scenario, student, opening, turns, cue: cues.at(-1) };
}
export const questions = topic.portions.map(({ question }) => question);
