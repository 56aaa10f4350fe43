import type { Subject } from "../subject.js";

/** A rule of law. */
export const law: Subject = {
  name: "law",
  titles: [
    "The NAME Doctrine",
    "The Rule in NAME's Case",
    "The NAME Act",
    "Claims under the NAME Code",
  ],
  openings: [
    "The NAME rules {govern|settle|decide} disputes over {salvaged cargo|shared wells|strayed livestock|boundary walls}. {Judges have little discretion|Little is left to the judge}: once one {figure|sum or period} is {fixed|varied}, {the others follow by law|the provisions settle the rest}.",
    "{Tenants|Carriers|Millers|Ferry owners} who {suffer a loss|are wronged} may {sue|claim} under the NAME rules. These {grew out of|record} {old bargains|centuries of compromise}, so {a sense of fairness is a poor guide to them|they must be learned and cannot be guessed}.",
  ],
  people: ["an advocate", "a claimant", "a magistrate", "a law clerk"],
  parts: ["clause", "proviso", "article", "schedule", "covenant", "precedent"],
  failures: ["been overlooked", "been set aside", "been waived"],
  conditions: ["in a NAME suit", "before a NAME tribunal", "under a NAME tenancy"],
  measures: [
    ["bond", "crown", "security lodged with the court"],
    ["notice", "day", "warning owed to the defendant"],
    ["award", "crown", "the basic compensation"],
    ["respite", "day", "the pause before enforcement"],
    ["fee", "shilling", "the charge for a hearing"],
    ["limitation", "day", "the time left to appeal"],
    ["surety", "crown", "what a guarantor pledges"],
    ["radius", "furlong", "how far a summons runs"],
    ["allowance", "shilling", "a witness's expenses"],
    ["term", "day", "how long an order binds"],
    ["forfeit", "crown", "the penalty for absence"],
    ["grace", "day", "time to put things right"],
  ],
};
