import type { Subject } from "../subject.js";

/** A market. */
export const market: Subject = {
  name: "market",
  titles: ["The NAME Exchange", "The NAME Market", "Trading at NAME", "The NAME Auctions"],
  openings: [
    "At NAME, {growers and shippers|islanders|caravan merchants} trade {dried fruit|lamp oil|raw silk|seed grain} under {an old charter|rules of their own|a much-amended code}. {Its figures are tied together by contract|Standing agreements link its figures}, so {ordinary supply and demand is a poor guide|instincts from other markets mislead}.",
    "The NAME market {opens|meets} {each dawn|every week|after each harvest} to deal in {timber rights|cargo space|wool|salt}. {Newcomers often lose money|Outsiders do badly} there, because {custom, more than haggling,|the rule book} {decides what moves what|sets most of the numbers}.",
  ],
  people: ["a broker", "a trader", "the market warden", "a clerk"],
  parts: ["desk", "guild", "office", "syndicate", "bureau", "house"],
  failures: ["shut down", "stopped trading", "closed its books", "gone on strike"],
  conditions: ["during a NAME fair", "on a NAME day", "in a NAME quarter"],
  measures: [
    ["levy", "crown", "a charge on each cargo"],
    ["stock", "crate", "goods held in bond"],
    ["premium", "crown", "the extra for early delivery"],
    ["float", "share", "what is free to trade"],
    ["term", "day", "the time allowed for payment"],
    ["quota", "lot", "one member's weekly allowance"],
    ["deposit", "crown", "money lodged before bidding"],
    ["turnover", "bale", "a morning's sales"],
    ["queue", "order", "bids not yet filled"],
    ["rebate", "crown", "what regular buyers get back"],
    ["index", "point", "an average of recent deals"],
    ["tonnage", "ton", "freight booked ahead"],
  ],
};
