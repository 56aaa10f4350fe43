import type { Subject } from "../subject.js";

/** A statistical test. */
export const statistics: Subject = {
  name: "statistics",
  titles: ["The NAME Test", "NAME's Rank Test", "The NAME Test of Agreement", "NAME Screening"],
  openings: [
    "The NAME test asks whether {two sets of ratings|paired field counts|repeated measurements} {really differ|agree by more than chance|share a trend}. Its {working figures|intermediate values} are {computed|derived} from one another, so {one choice by the analyst reaches a long way|a small change early on shows up later}.",
    "{Ecologists|Auditors|Crop scientists|Pollsters} {turn to|reach for|rely on} the NAME test when their data are {patchy|badly skewed|full of ties}. {Software does the sums|The arithmetic is easy}, {but|yet} {you should know how its figures are connected|a result means little until you know what moved it}.",
  ],
  people: ["an analyst", "a reviewer", "a statistician", "a research student"],
  parts: ["correction", "step", "adjustment", "transform", "weighting", "lookup"],
  failures: ["been skipped", "been left out", "been disabled"],
  conditions: ["under a NAME design", "with NAME sampling", "for NAME data"],
  measures: [
    ["score", "point", "a summary of the ranks"],
    ["spread", "rank", "the width of the middle band"],
    ["trim", "observation", "the extremes set aside"],
    ["block", "row", "the size of each group"],
    ["margin", "point", "the allowance for error"],
    ["cutoff", "point", "the bar for significance"],
    ["lag", "place", "the gap between compared rows"],
    ["depth", "round", "how often data are reshuffled"],
    ["index", "point", "a measure of lopsidedness"],
    ["reserve", "case", "data held back for checking"],
    ["weight", "point", "the emphasis given to ties"],
    ["offset", "rank", "where counting begins"],
  ],
};
