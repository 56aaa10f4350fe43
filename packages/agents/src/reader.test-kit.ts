import { Round } from "@doubleblind/questions/internal";

/** Checks a draft with `read` as the reader. Gives the claims that it read, and those left for a judge. */
export function checkWithReader(cue, draft, read) {
  const stored = new Map();
  const claims = [];
  for (;;) {
    const round = new Round({
      readings: { model: "reader", get: (key) => stored.get(key) },
      judgements: { model: "judge", get: () => undefined },
    });
    const objections = cue.check(draft, round.asker("auto"));
    if (round.forReader.size === 0) return { objections, claims, forJudge: round.forJudge.size };
    for (const [key, { claim }] of round.forReader) {
      claims.push(claim);
      stored.set(key, read(claim));
    }
  }
}
