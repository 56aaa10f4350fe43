import type { Ask } from "@doubleblind/questions";
import { z } from "zod";
import {
  type Check,
  type CheckDefinition,
  type CheckInput,
  defineCheck,
  type Finding,
  type ScenarioKind,
} from "./check.js";

/** A check in two halves, so that a rubric which moves its thresholds reads no text again. */
export interface StagedCheck extends Check {
  stages: {
    measure(input: CheckInput, ask: Ask): Finding[];
    hold(input: CheckInput, measured: Finding[], options: object): Finding[];
  };
}

export const isStaged = (check: Check): check is StagedCheck => "stages" in check;

interface StagedDefinition<Shape extends z.ZodRawShape, Kind extends ScenarioKind>
  extends Omit<CheckDefinition<Shape, Kind>, "run"> {
  options: Shape;
  /** The rows as they would be if every threshold were met. */
  measure(conversation: CheckInput<Kind>, ask: Ask): Finding[];
  hold(row: Finding, options: z.output<z.ZodObject<Shape>>): Finding;
}

export function defineStagedCheck<Shape extends z.ZodRawShape, Kind extends ScenarioKind>({
  measure,
  hold,
  ...definition
}: StagedDefinition<Shape, Kind>): StagedCheck {
  const { id, kind, place } = definition;
  const schema = z.object(definition.options);
  const measuring = defineCheck({ id, kind, place, run: (input, _, ask) => measure(input, ask) });
  return {
    ...defineCheck<Shape, Kind>({
      ...definition,
      run: (input, options, ask) => measure(input, ask).map((row) => hold(row, options)),
    }),
    stages: {
      measure: (input, ask) => measuring.run(input, undefined, ask),
      hold(_input, measured, given) {
        const options = schema.parse(given);
        return measured.map((row) => hold(row, options));
      },
    },
  };
}
