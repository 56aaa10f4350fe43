import { agendaAt, type FactVersion, type Random, type TimelineEvent } from "@doubleblind/core";
import { isClosing, mentionsValue } from "@doubleblind/match";
import { factStatements, restated, spellings } from "./fact-wording.js";
import type { Moment } from "./guards.js";

const LINES = {
  hello: ["Hello!", "Hi there.", "Hi!"],
  helloAgain: ["Hello again.", "Hi, it's me again.", "Back again."],
  notYet: ["Wait, there's more.", "Hold on, I have more to tell you."],
  deflect: ["I'll come back to that.", "Let's leave that aside.", "Hard to say.", "Hmm, pass."],
  news: ["I have some news.", "Something has changed.", "Here's an update."],
  correction: ["Sorry, I misspoke earlier.", "I need to correct something I said."],
  again: ["It came up again today.", "I know I've said this before.", "Just a reminder."],
  smallTalk: [
    "The week is going by quickly.",
    "The weather keeps changing its mind.",
    "Not much to report at the moment.",
    "It has been a fairly ordinary day so far.",
  ],
  goodbye: [
    "I have to go now. Goodbye!",
    "Thanks for the chat. Bye for now!",
    "That's all from me. Bye!",
  ],
};

const FIRST_PERSON: Readonly<Record<string, string>> = {
  "you are": "I am",
  "you were": "I was",
  "you're": "I'm",
  "you've": "I've",
  yourself: "myself",
  yours: "mine",
  your: "my",
  you: "I",
};

/** News is written to the persona, who tells it of themselves. */
function retold(news: string): string {
  const pronoun = new RegExp(`\\b(${Object.keys(FIRST_PERSON).join("|")})\\b`, "gi");
  return news
    .replace(pronoun, (word) => FIRST_PERSON[word.toLowerCase()] ?? word)
    .replace(/(^|[.!?] )my\b/g, "$1My");
}

function tell(event: TimelineEvent, random: Random): string[] {
  if (event.say) return [event.say];
  const opener = random.pick(event.correction ? LINES.correction : LINES.news);
  // With changes, their own statements carry the news, and cannot come out ungrammatical.
  return Object.keys(event.changes).length > 0 ? [opener] : [opener, retold(event.news)];
}

function opener({ scenario, turn, previous = "" }: Moment, random: Random): string[] {
  if (turn === 1) return [random.pick(LINES.hello)];
  const step = scenario.schedule[turn - 1];
  if (step?.newSession) return [random.pick(LINES.helloAgain)];
  if (step?.closing) return [];
  if (isClosing(previous).matched) return [random.pick(LINES.notYet)];
  return previous.trimEnd().endsWith("?") && random.chance(0.3) ? [random.pick(LINES.deflect)] : [];
}

/** The message of the scripted voice: the scenario's own wording wherever it gives some. */
export function scriptedMessage(moment: Moment, random: Random): string {
  const { scenario, turn } = moment;
  const { news, facts, rementions } = agendaAt(scenario, turn);
  const body = news.flatMap((event) => tell(event, random));
  const unsaid = (fact: FactVersion): boolean =>
    !body.some((sentence) => mentionsValue(sentence, spellings(fact)).matched);

  const toldAsNews = facts.filter(
    (fact) => fact.event && news.includes(fact.event) && !unsaid(fact),
  );
  for (const fact of facts.filter((fact) => !toldAsNews.includes(fact))) {
    body.push(random.pick(factStatements(fact)));
  }
  const repeated = rementions.filter(unsaid);
  if (repeated.length > 0) body.push(random.pick(LINES.again));
  for (const fact of repeated) body.push(random.pick(factStatements(restated(scenario, fact))));
  for (const { at, say } of scenario.distractors) if (at === turn) body.push(say);

  if (scenario.schedule[turn - 1]?.closing) body.push(random.pick(LINES.goodbye));
  if (body.length === 0) body.push(random.pick(LINES.smallTalk));
  return [...new Set([...opener(moment, random), ...body])].join(" ");
}
