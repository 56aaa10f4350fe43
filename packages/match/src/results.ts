/** Something was found. */
export interface Match {
  matched: true;
  /** The words that show it: an exact slice of the text. */
  evidence: string;
}

/** Nothing was found. */
export interface NoMatch {
  matched: false;
}

/** Something was found at a known place, and may be open to doubt. */
export interface LocatedMatch extends Match {
  /** Where the evidence starts, so that `text.slice(start, end) === evidence`. */
  start: number;
  /** Where the evidence ends, exclusive. */
  end: number;
  /** False for a doubtful match, such as part of a name or a rewording: one to put to a judge. */
  certain: boolean;
}

/** A value was found. */
export interface ValueMatch extends LocatedMatch {
  /** Which of the given values, as it was given. */
  value: string;
}

/** A value is not stated as true now. */
export interface NotStated extends NoMatch {
  /** It is nowhere in the text, or it is there but denied, asked about, past or a guess. */
  reason?: "absent" | "denied" | "asked" | "past" | "guessed";
  /** The clause that holds the value, unless it is absent. */
  evidence?: string;
}
