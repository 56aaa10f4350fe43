import { splitRequests } from "../language/requests.js";
import { noteDates, turnTo } from "./calendar.js";
import { forget, type Reveals } from "./forget.js";
import { learn } from "./learn.js";
import type { Profile } from "./profile.js";
import type { Reading } from "./statement.js";

/** A message of the user's, and what an engine made of it. */
export interface Heard {
  message: string;
  reading: Reading;
  sentAt?: string;
}

/** Folds all of one message into the profile. It answers only if something was to be forgotten. */
export function takeIn(profile: Profile, heard: Heard, newSession: boolean): Reveals | undefined {
  const { forget: matters, rest } = splitRequests(heard.message);
  const today = heard.sentAt?.slice(0, 10);
  if (today) turnTo(profile, today);
  const reveals = matters.length > 0 ? forget(profile, matters) : undefined;
  learn(profile, heard.reading, newSession);
  if (today) noteDates(profile, rest, today);
  return reveals;
}
