import type { AnyGrade, Scale } from "@doubleblind/core";
import { DEFAULT_SCALE, onScale } from "@doubleblind/core/internal";

/** Places on a ruler, or shares of the credit, with both ends included. */
export type Span = readonly [low: number, high: number];

/** Any scale as a line of numbers, on which higher is better. */
export interface Ruler {
  /** Marks, as opposed to named grades. */
  continuous: boolean;
  ends: Span;
  /** What counts as one grade's difference: on a scale of marks, its tolerance. */
  step: number;
  placeOf(grade: AnyGrade): number | undefined;
  gradeAt(place: number): AnyGrade;
  /** Where fair examiners put a share of the credit. They draw their lines in different places. */
  fairFor(credit: number): Span;
  /** Where we put it, for an examiner that leaves that to us. */
  usualFor(credit: number): number;
}

/** The least share of the credit for E and for S. */
export const GRADE_LINES = { excellent: 0.85, satisfactory: 0.5 };

const SCHOOL_PASS_MARK = 0.6;
const USUAL_TOLERANCE = 0.15;
/** So that 0.7 is not under a line that was computed as 0.6 + 0.1. */
const ROUNDING = 1e-9;

export const isDefault = (scale?: Scale): boolean =>
  !scale || (Array.isArray(scale) && scale.join() === DEFAULT_SCALE.join());

/** The place that a share earns among `count` lines, evenly spaced from `lowest` to `highest`. */
function among(count: number, [lowest, highest]: Span, credit: number): number {
  const lines = Array.from(
    { length: count },
    (_, at) => lowest + (at * (highest - lowest)) / Math.max(1, count - 1),
  );
  return lines.filter((line) => credit + ROUNDING >= line).length;
}

function namedRuler(scale: string[]): Ruler {
  const top = scale.length - 1;
  const band = 1 / scale.length;
  const even: Span = [band, 1 - band];
  const school: Span = [SCHOOL_PASS_MARK, 1 - (1 - SCHOOL_PASS_MARK) / top];
  const usual: Span = [GRADE_LINES.satisfactory, Math.max(GRADE_LINES.excellent, 1 - band)];
  return {
    continuous: false,
    ends: [0, top],
    // From B to C is one grade, whether or not B- and C+ lie between.
    step: Math.max(1, Math.round(top / 4)),
    placeOf(grade) {
      const named = onScale(grade, { scale });
      return named === undefined ? undefined : top - scale.indexOf(String(named));
    },
    gradeAt: (place) => scale[top - place] ?? "",
    fairFor: (credit) => [among(top, school, credit), among(top, even, credit)],
    usualFor: (credit) => among(top, usual, credit),
  };
}

function defaultRuler({ excellent, satisfactory }: typeof GRADE_LINES): Ruler {
  const usualFor = (credit: number): number =>
    credit >= excellent ? 3 : credit >= satisfactory ? 2 : Number(credit > 0);
  const fairFor = (credit: number): Span => [usualFor(credit), usualFor(credit)];
  return { ...namedRuler([...DEFAULT_SCALE]), fairFor, usualFor };
}

function marksRuler(scale: Exclude<Scale, string[]>): Ruler {
  const { min, max, tolerance = (max - min) * USUAL_TOLERANCE } = scale;
  const usualFor = (credit: number): number =>
    Number((min + Math.min(1, Math.max(0, credit)) * (max - min)).toPrecision(3));
  return {
    continuous: true,
    ends: [min, max],
    step: tolerance,
    placeOf(grade) {
      const mark = onScale(grade, { scale });
      return mark === undefined ? undefined : Number(mark);
    },
    gradeAt: (place) => place,
    fairFor: (credit) => [usualFor(credit), usualFor(credit)],
    usualFor,
  };
}

/** `lines` bear on the default scale alone. */
export function rulerOf(scale?: Scale, lines = GRADE_LINES): Ruler {
  if (!scale || isDefault(scale)) return defaultRuler(lines);
  return Array.isArray(scale) ? namedRuler(scale) : marksRuler(scale);
}

/** How far a place is above a span, or if negative, below it. */
export const beyond = (place: number, [low, high]: Span): number =>
  Math.max(0, place - high) + Math.min(0, place - low);

/** Whether a difference is more than so many of the ruler's steps. */
export const exceeds = (difference: number, { step }: Ruler, steps = 1): boolean =>
  Math.abs(difference) > steps * step + ROUNDING;

/** Whether two places are different grades. Marks within the tolerance are not. */
export const differ = (ruler: Ruler, a: number, b: number): boolean =>
  exceeds(a - b, ruler, Number(ruler.continuous));

/** Every grade of a span, best first, or the ends of a range of marks. */
export function gradesIn(ruler: Ruler, [low, high]: Span): AnyGrade[] {
  if (ruler.continuous) return [...new Set([low, high])];
  return Array.from({ length: high - low + 1 }, (_, down) => ruler.gradeAt(high - down));
}

export function spanOf(ruler: Ruler, grades: readonly AnyGrade[]): Span {
  const places = grades.flatMap((grade) => ruler.placeOf(grade) ?? []);
  return [Math.min(...places), Math.max(...places)];
}

export const inWords = ({ continuous }: Ruler, grades: readonly AnyGrade[]): string =>
  grades.join(continuous ? " to " : " or ");
