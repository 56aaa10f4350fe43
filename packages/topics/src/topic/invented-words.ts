import type { Random } from "@doubleblind/core/internal";

// A word is a head, a link and an ending. The tests hold every combination against a dictionary.
const HEADS =
  `ba be bo bra bre bri da de do dra dre dru fa fe fro ga go gre ha he ho ja jo ke ko kre
  lu ma me mo ne no nu pa pe pra pri qua que ra re ro sa se so ska ske sta stu ta te to tha the tra
  tre va ve vo wa we ya yo za ze zo`.split(/\s+/);
const LINKS = "lb ld lk lm lv mb nd nv nz rb rd rk rl rm rn rv sk sm sv v z dr".split(" ");
const ENDINGS = `ath eth oth uth ek ok uk esh osh ush eld uld ulm elm orn urn arn ask esk isk ith
  und ev uv aith oun eir aun iel yr ond eph imb usk olt ael`.split(/\s+/);

/** Combinations that are already a word, or the name of a person, a place or a character. */
const REAL = new Set(
  `badruk bardek berlev bermek borkeld borluk bozok darmok desmond devesh goldarn goldurn hadriel
  harlev herlev herveld hornok horvath jambok javorn kelmond kerniel korvath marduk nurbek revolt
  rezek sandek sezek tarbush tormund valkyr vermuth vezek warmond yorbek zambuk`.split(/\s+/),
);

function join(head = "", link = "", ending = ""): string {
  const word = head + link + ending;
  return REAL.has(word) ? `${head}nth${ending}` : word;
}

/** How many words can be made. */
export const WORD_COUNT = HEADS.length * LINKS.length * ENDINGS.length;

/** Shares no factor with `WORD_COUNT`, so stepping by it visits every word before any comes again. */
const STRIDE = 30_011;

/** The word of a seed. Seeds less than `WORD_COUNT` apart never share one. */
export function wordAt(seed: number): string {
  const index = (((seed % WORD_COUNT) + WORD_COUNT) * STRIDE + 4_099) % WORD_COUNT;
  const rest = Math.floor(index / HEADS.length);
  return join(
    HEADS[index % HEADS.length],
    LINKS[rest % LINKS.length],
    ENDINGS[Math.floor(rest / LINKS.length)],
  );
}

/** A source of words that neither start nor end alike, so that none passes for a slip of another. */
export function wordSource(random: Random, taken: string): () => string {
  const heads = random.shuffle(HEADS.filter((head) => !taken.startsWith(head)));
  const endings = random.shuffle(ENDINGS.filter((ending) => !taken.endsWith(ending)));
  return () => {
    const [head, ending] = [heads.pop(), endings.pop()];
    if (!head || !ending) throw new RangeError("A topic asked for too many invented words.");
    return join(head, random.pick(LINKS), ending);
  };
}
