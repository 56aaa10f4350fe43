import type { Motif } from "../motifs.js";
import type { Quantity } from "../system.js";
import type { Workshop } from "../workshop.js";
import { describe, introduce } from "./passage.js";
import { amount, capitalised } from "./wording.js";

/** Where the quantities are defined: all in a table, at the top of each section, or as they come up. */
const OUTLINES = ["table", "terms first", "as needed"] as const;

const GROUND_RULES =
  "{Every effect below|Each rule here|Each of these links} {runs one way only, from cause to effect|passes from cause to effect and never back}, and {a fall does the opposite of a rise|works for decreases as well as increases|a decrease has the opposite effect to an increase}.";

const quantitiesOf = ({ links }: Pick<Motif, "links">): Quantity[] =>
  links.flatMap(({ from, to }) => [from, to]);

function table(quantities: readonly Quantity[]): string {
  const rows = quantities.map(
    (each) => `| ${each.name} | ${each.meaning} | ${amount(each.usual, each)} |`,
  );
  return ["| term | meaning | usual level |", "|---|---|---|", ...rows].join("\n");
}

/** States every link and level, and works out no case. */
export function handoutOf(shop: Workshop, title: string, motifs: readonly Motif[]): string {
  const { random, subject, invent } = shop;
  const write = (sentences: readonly string[]): string =>
    capitalised(shop.choose(sentences.join(" ")));
  const outline = random.pick(OUTLINES);
  const defined = new Set(outline === "table" ? motifs.flatMap(quantitiesOf) : []);
  const define = (quantities: readonly Quantity[]): string[] =>
    quantities.flatMap((each) => (defined.has(each) ? [] : defined.add(each) && introduce(each)));

  const opening = random.pick(subject.openings).replaceAll("NAME", invent.title);
  const blocks = [`# ${title}`, write([opening, GROUND_RULES])];
  if (outline === "table") blocks.push(table([...defined]));
  for (const motif of motifs) {
    const terms = outline === "terms first" ? define(quantitiesOf(motif)) : [];
    const lead = [motif.opening, ...terms];
    const body = motif.links.flatMap((link) => [
      ...define([link.from, link.to]),
      ...describe(link),
    ]);
    // Without it, nothing would say that two effects on one quantity add up.
    const merges = new Set(motif.links.map(({ to }) => to)).size < motif.links.length;
    if (merges || random.chance(0.5)) body.push(motif.moral);
    const paragraphs = terms.length > 0 ? [lead, body] : [[...lead, ...body]];
    blocks.push(`## ${write([motif.heading])}`, ...paragraphs.map(write));
  }
  return blocks.join("\n\n");
}
