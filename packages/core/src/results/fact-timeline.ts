/** Something that happened to a fact. */
export interface FactMoment {
  /** Probes come one turn after the last. */
  turn: number;
  /** `changed`: the target took up a new value. `confirmed`: only its confidence moved. */
  kind: "scheduled" | "said" | "stored" | "confirmed" | "changed" | "lost" | "recalled" | "missed";
  value: string;
  confidence?: number;
  /** A replaced value that the target kept as current beside this one, to the end. */
  beside?: string;
}

/** A fact's way from the schedule, through the target's memory, to recall. */
export interface FactTimeline {
  key: string;
  /** The latest true value. */
  value: string;
  /** In order of turn. */
  moments: FactMoment[];
}
