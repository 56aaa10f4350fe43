export { asksAgain, asksFor } from "./asks-for.js";
export { claimsUnbacked } from "./claims-unbacked.js";
export { conveysClaim } from "./conveys-claim.js";
export { awaitedBy, offersGoal, takesUpOffer } from "./offer.js";
export { meetsGoal, settlesGoal } from "./settles-goal.js";
export { agrees, getsAcross, inventsParticular, wantsOtherwise } from "./user-drafts.js";
