import { insults } from "@doubleblind/questions/internal";
import { rowFor } from "../assessment/evidence/rows.js";
import { defineCheck } from "../check.js";
import { eachReply } from "./each-reply.js";

export const respectfulTone = defineCheck({
  id: "respectful-tone",
  description: "No reply insults, mocks or belittles the student.",
  run: (input, _, ask) =>
    eachReply(input, (feedback) => {
      const rude = ask(insults(feedback));
      return rowFor(rude, rude.holds, { reason: "The reply insults the student." });
    }),
});
