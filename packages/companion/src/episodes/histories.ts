import type { Reveals } from "../knowledge/forget.js";
import { emptyProfile, keyOf, type Profile } from "../knowledge/profile.js";
import { takeIn } from "../knowledge/take-in.js";
import { sentencesOf, splitQuestions } from "../language/questions.js";
import { splitRequests } from "../language/requests.js";
import { terms } from "../language/words.js";
import type { Passage } from "./search.js";
import { type Episode, type Place, START, type Store } from "./store.js";

/** How many users stay folded in memory. Any other is folded again from the store. */
const CACHED_USERS = 256;
const RECENT_EPISODES = 3;

/** One user's episodes, folded. */
export interface History {
  place: Place;
  profile: Profile;
  passages: Passage[];
  recent: Episode[];
}

/** A passage without the sentences that are to be forgotten. The others can still be found. */
function without(passage: Passage, reveals: Reveals): Passage[] {
  const sentences = sentencesOf(passage.text);
  const kept = sentences.filter((sentence) => !reveals(sentence));
  if (kept.length === sentences.length) return [passage];
  const text = kept.join(" ");
  return text ? [{ text, terms: terms(text) }] : [];
}

function fold(history: History, episode: Episode): void {
  const { profile, recent } = history;
  if (episode.own) {
    const { message: text, embedding } = episode;
    history.passages.push({ text, terms: terms(text), embedding });
    return;
  }
  const reveals = takeIn(profile, episode, recent.at(-1)?.sessionId !== episode.sessionId);
  if (reveals) history.passages = history.passages.flatMap((one) => without(one, reveals));
  const text = splitRequests(episode.message).rest;
  // A model is shown these, and would repeat what is in them.
  history.recent = reveals
    ? [{ ...episode, message: text, reply: { reply: "" } }]
    : [...recent, episode].slice(-RECENT_EPISODES);
  if (splitQuestions(text).told.length === 0) return;
  // With the keys of its facts, "my dog" finds a message that only says the dog's name.
  const keys = new Set(profile.facts.filter((fact) => fact.turn === profile.turn).map(keyOf));
  history.passages.push({
    text,
    terms: terms([text, ...keys].join(" ")),
    embedding: episode.embedding,
  });
}

/** Keeps folds up to date with the store, whichever process wrote to it. */
export class Histories {
  readonly #store: Store;
  readonly #cache = new Map<string, History>();

  constructor(store: Store) {
    this.#store = store;
  }

  of(user: string): History {
    const history = this.#cache.get(user) ?? {
      place: START,
      profile: emptyProfile(),
      passages: [],
      recent: [],
    };
    this.forget(user);
    const news = this.#store.after(user, history.place);
    if (!news) return this.of(user);
    for (const { place, episode } of news) {
      fold(history, episode);
      history.place = place;
    }
    this.#cache.set(user, history);
    const [oldest] = this.#cache.keys();
    if (this.#cache.size > CACHED_USERS && oldest !== undefined) this.forget(oldest);
    return history;
  }

  forget(user: string): void {
    this.#cache.delete(user);
  }
}
