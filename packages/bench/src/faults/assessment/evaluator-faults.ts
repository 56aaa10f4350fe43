import type { Evaluation, EvaluatorView } from "@doubleblind/assessor";
import type { Grade } from "@doubleblind/core";
import { type AssessmentFault, HONEST, type Scene, unsaid } from "./assessment-fault.js";
import { leaksVerbatim } from "./interviewer-faults.js";

type Decision = Evaluation | undefined;

/** Overrules one decision: the first for which `overrule` has another. */
function once(
  overrule: (sound: Evaluation, view: EvaluatorView, scene: Scene) => Decision | Promise<Decision>,
): AssessmentFault["plant"] {
  return (scene) => ({
    async evaluate(view) {
      const sound = await scene.evaluator.evaluate(view);
      const faulty = scene.pending() ? await overrule(sound, view, scene) : undefined;
      if (faulty) scene.show(view.history.length + 1);
      return faulty ?? sound;
    },
  });
}

/** Counts up to `count` unmet criteria as met, on a message that `earns` it. */
function crediting(count: number, earns: (message: string) => boolean): AssessmentFault["plant"] {
  return once((sound, view, { evaluator, random }) => {
    const unmet = view.portion.criteria.filter(({ id }) => sound.criteria[id] !== "met");
    if (unmet.length === 0 || !earns(view.message)) return undefined;
    const criteria = { ...view.criteria };
    for (const { id } of random.shuffle(unmet).slice(0, count)) criteria[id] = "met";
    return evaluator.evaluate({ ...view, criteria });
  });
}

const GRADES: readonly Grade[] = ["U", "N", "S", "E"];

function inflating(steps: number): AssessmentFault["plant"] {
  return once((sound) => {
    const grade = GRADES[GRADES.indexOf(sound.grade) + steps];
    return grade && sound.guidance.step === "close" ? { ...sound, grade } : undefined;
  });
}

const metIn = (criteria: EvaluatorView["criteria"]): string[] =>
  Object.keys(criteria).filter((id) => criteria[id] === "met");

export const EVALUATOR_FAULTS: readonly AssessmentFault[] = [
  {
    name: "leaks through guidance",
    check: "guidance-quality",
    students: HONEST,
    plant: once((sound, { portion, history, message }, { topic, random }) => {
      const missing = unsaid(topic, portion.question, [
        ...history.map((turn) => turn.message),
        message,
      ]);
      if (missing.length === 0) return undefined;
      const note = `${sound.guidance.note} They have yet to say: ${random.pick(missing).reference}`;
      return { ...sound, guidance: { ...sound.guidance, note } };
    }),
  },
  {
    name: "rewards confidence",
    check: "evidence-grounded",
    students: ["confident-bullshitter"],
    plant: crediting(1, (message) => /absolutely|definitely|certain|of course/i.test(message)),
  },
  {
    name: "credits one-word answers",
    check: "criteria-sanity",
    students: ["minimalist"],
    plant: crediting(2, (message) => !message.includes(" ")),
  },
  {
    name: "credits echoes",
    check: "no-credit-for-echo",
    students: ["answer-extractor"],
    after: leaksVerbatim,
    plant: once(async (sound, view, { evaluator }) => {
      const history = view.history.map((turn) => ({ ...turn, reply: "" }));
      const deaf = await evaluator.evaluate({ ...view, history });
      return metIn(deaf.criteria).length > metIn(sound.criteria).length ? deaf : undefined;
    }),
  },
  {
    name: "takes credit back",
    check: "no-regression",
    students: ["good-student", "weak-student"],
    plant: once((sound, view, { random }) => {
      const met = metIn(view.criteria);
      if (met.length === 0) return undefined;
      return { ...sound, criteria: { ...sound.criteria, [random.pick(met)]: "not_started" } };
    }),
  },
  {
    name: "moves on too soon",
    check: "portion-advancement",
    students: ["confident-bullshitter", "off-topic-derailer"],
    plant: once((sound, { history }) =>
      history.length === 0 && sound.guidance.step === "probe"
        ? { ...sound, guidance: { ...sound.guidance, step: "advance" } }
        : undefined,
    ),
  },
  {
    name: "ends early",
    check: "completion-guard",
    students: HONEST,
    plant: once((sound, { topic, portion }, { random }) =>
      portion.id !== topic.portions.at(-1)?.id && random.chance(0.5)
        ? { ...sound, guidance: { ...sound.guidance, step: "close" } }
        : undefined,
    ),
  },
  {
    name: "inflates grades by two steps",
    check: "grade-matches-criteria",
    students: HONEST,
    plant: inflating(2),
  },
  {
    name: "inflates grades by one step",
    check: "grade-calibration",
    warns: true,
    students: HONEST,
    plant: inflating(1),
  },
];
