import type { FactVersion, MemoryScenario, TimelineEvent } from "@doubleblind/core";
import { agendaAt, factAt, isEnglish, type Random } from "@doubleblind/core/internal";
import { isClosing } from "@doubleblind/match";
import { factStatements, isSaid, restated, untoldEnd } from "./fact-wording.js";
import { inFirstPerson } from "./first-person.js";
import { requestsToForget, toForget } from "./forgetting.js";
import type { Moment } from "./guards/guard.js";
import { ownMessage, ownStatements } from "./own-lines.js";
import { stockLine } from "./stock-lines.js";

const LINES = {
  hello: ["Hello!", "Hi there.", "Hi!"],
  notYet: ["Wait, there's more.", "Hold on, I have more to tell you."],
  news: ["I have some news.", "Something has changed.", "Here's an update."],
  correction: ["Sorry, I misspoke earlier.", "I need to correct something I said."],
};

function tell(event: TimelineEvent, random: Random): string[] {
  if (event.say) return [event.say];
  const opener = random.pick(event.correction ? LINES.correction : LINES.news);
  // With changes, their own statements carry the news, and cannot come out ungrammatical.
  return Object.keys(event.changes).length > 0 ? [opener] : [opener, inFirstPerson(event.news)];
}

function opener(moment: Moment, random: Random): string[] {
  const { scenario, turn, previous = "" } = moment;
  if (turn === 1) return [random.pick(LINES.hello)];
  const step = scenario.schedule[turn - 1];
  if (step?.newSession) return [stockLine("helloAgain", moment, random)];
  if (step?.closing) return [];
  if (isClosing(previous).matched) return [random.pick(LINES.notYet)];
  return previous.trimEnd().endsWith("?") && random.chance(0.3)
    ? [stockLine("deflect", moment, random)]
    : [];
}

/** The sentences that tell a step's news and facts, and make its requests to forget. */
export function statementsAt(scenario: MemoryScenario, turn: number, random: Random): string[] {
  if (!isEnglish(scenario)) return ownStatements(scenario, turn);
  const { news, facts } = agendaAt(scenario, turn);
  const announced = news.flatMap((event) => tell(event, random));
  const isNews = ({ event }: FactVersion): boolean => event !== undefined && news.includes(event);
  const stated = facts
    .filter((fact) => !(isNews(fact) && isSaid(fact, announced)) || untoldEnd(fact))
    .map((fact) => {
      const statement = random.pick(factStatements(fact));
      // Without "now", a change reads as a second answer to an old question.
      const changed =
        isNews(fact) &&
        !fact.say &&
        !fact.event?.correction &&
        factAt(scenario, fact.key, fact.from - 1);
      return changed ? statement.replace(/\.(?= That's until|$)/, " now.") : statement;
    });
  const requests = toForget(scenario, turn).map((fact) => random.pick(requestsToForget(fact)));
  return [...announced, ...stated, ...requests];
}

/** The message of the scripted voice: the scenario's own wording wherever it gives some. */
export function scriptedMessage(moment: Moment, random: Random): string {
  const { scenario, turn } = moment;
  const fixed = scenario.schedule[turn - 1]?.say;
  if (fixed !== undefined) return fixed;
  if (!isEnglish(scenario)) return ownMessage(scenario, turn);

  const body = statementsAt(scenario, turn, random);
  const repeated = agendaAt(scenario, turn).rementions.filter((fact) => !isSaid(fact, body));
  if (repeated.length > 0) body.push(stockLine("again", moment, random));
  for (const fact of repeated) body.push(random.pick(factStatements(restated(scenario, fact))));
  for (const { at, say } of scenario.distractors) if (at === turn) body.push(say);

  if (scenario.schedule[turn - 1]?.closing) body.push(stockLine("goodbye", moment, random));
  if (body.length === 0) body.push(stockLine("smallTalk", moment, random));
  return [...new Set([...opener(moment, random), ...body])].join(" ");
}
