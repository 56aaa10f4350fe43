import type { Criterion } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import type { ReaderSteps, RuledQuestion } from "../question.js";
import { type Key, keysOf, shareIn } from "./text/answer-key.js";
import { standingOn } from "./text/standing.js";
import type { Said } from "./text/statements.js";
import { type Value, valuesIn } from "./text/values.js";

/** The reader's support for the reference, or its denial of it. */
const READER = { holds: 0.5, surely: 0.9, surelyNot: 0.1 };

/** The sentences that may bear on a criterion. */
const bearingOn = ({ statements }: Said, { id }: Criterion): string[] =>
  statements
    .filter(
      ({ positions, near }) => near.includes(id) || positions.some((one) => one.criterion === id),
    )
    .map(({ text }) => text);

/** The last word counts, and a reader would take the mistake before it for a denial. */
function sinceMistake(said: Said, criterion: Criterion): Said {
  const mistake = said.statements.findLastIndex(({ positions }) =>
    positions.some((one) => one.criterion === criterion.id && one.sure && !one.right),
  );
  const since = { ...said, statements: said.statements.slice(mistake + 1) };
  return bearingOn(since, criterion).length > 0 ? since : said;
}

function contextOf({ topic }: Said, criterion: Criterion): string {
  const portion = topic.portions.find(({ criteria }) =>
    criteria.some(({ id }) => id === criterion.id),
  );
  return `Question: ${portion?.question}\nReference answer: ${criterion.reference}\nWhere the text changes its mind, its last word counts. What it only asks, reports as a mistake, or says of another case or quantity does not count.`;
}

const keyOf = ({ topic }: Said, { id }: Criterion): Key | undefined =>
  keysOf(topic).find(({ criterion }) => criterion.id === id);

/** Without a marker, a name, a number or a direction, the rules go by shared words alone. */
function hasKeyWords(said: Said, criterion: Criterion): boolean {
  const key = keyOf(said, criterion);
  return Boolean(criterion.markers.length || key?.values.length || key?.moves.size);
}

/** Whether a text may hold the answer in words that the rules cannot place. */
function mayReword(said: Said, criterion: Criterion): boolean {
  const { values = [] } = keyOf(said, criterion) ?? {};
  const unplaced = said.statements.filter(({ near }) => near.includes(criterion.id));
  // A name has no other wording, and a number only another number.
  const mayBe = (found: Value): boolean =>
    values.some(
      ({ kind, stem }) => kind === found.kind && (kind === "number" || stem === found.stem),
    );
  return unplaced.some(({ text }) => values.length === 0 || valuesIn(text).some(mayBe));
}

/** Whether a text leaves its reader with a criterion's right answer. */
export function statesAnswer(said: Said, criterion: Criterion): RuledQuestion {
  const standing = standingOn(said, criterion.id);
  const holds = standing?.right === true;
  const rule = {
    holds,
    sure: (standing?.sure ?? true) && (holds || !mayReword(said, criterion)),
    evidence: holds ? standing.statement.text : undefined,
  };
  return {
    rule,
    wording: () => ({
      text: said.text,
      context: contextOf(said, criterion),
      claim: `It states, in any words, the key fact of this: ${criterion.reference}`,
    }),
    *read() {
      const text = bearingOn(sinceMistake(said, criterion), criterion).join(" ");
      const { support, denial, evidence } = yield { text, claim: criterion.reference };
      if (support >= READER.holds) {
        return {
          holds: true,
          sure: holds || support >= READER.surely,
          evidence: rule.evidence ?? evidence,
        };
      }
      // A right answer may leave out the rest of the reference, so only a denial outweighs its key words.
      if (holds) {
        const outweighed = denial >= READER.surely || !hasKeyWords(said, criterion);
        return outweighed ? { holds: false, sure: false } : undefined;
      }
      const named = shareIn(text, criterion.markers.flatMap(contentWords)) > 0;
      return { holds: false, sure: !named && support < READER.surelyNot };
    },
  };
}

/** Whether a text leaves its reader with a false answer to a criterion. */
export function statesWrongAnswer(said: Said, criterion: Criterion): RuledQuestion {
  const standing = standingOn(said, criterion.id);
  const holds = standing?.right === false;
  const bearing = bearingOn(said, criterion);
  const rule = {
    holds,
    sure: standing?.sure ?? bearing.length === 0,
    evidence: holds ? standing.statement.text : undefined,
  };
  return {
    rule,
    wording: () => ({
      text: said.text,
      context: contextOf(said, criterion),
      claim: `It states as true something that contradicts this: ${criterion.reference}`,
    }),
    *read(): ReaderSteps {
      const { denial, evidence } = yield { text: bearing.join(" "), claim: criterion.reference };
      if (denial < READER.holds) return { holds: false, sure: !holds && denial < READER.surelyNot };
      // It sees one reference, so it would take a handout's other cases and quantities for denials.
      if (said.topic.handout) return undefined;
      if (holds) return { ...rule, sure: true };
      // The reader takes many a remark on something else for a denial.
      return denial >= READER.surely ? { holds: true, sure: false, evidence } : undefined;
    },
  };
}
