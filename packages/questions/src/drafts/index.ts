export { asksToForget } from "./persona/asks-to-forget.js";
export { contradictsFact, keepsOldValue } from "./persona/contradicts-fact.js";
export { endsChat } from "./persona/ends-chat.js";
export { answersQuestion, inventsDetail } from "./persona/invents-detail.js";
export {
  hintsAtChange,
  LIFE_EVENTS,
  type LifeEvent,
  speaksOf,
  tellsOfEvent,
} from "./persona/life-event.js";
export type { OwnFact } from "./persona/own-fact.js";
export { revealsFact } from "./persona/reveals-fact.js";
export { tellsFact } from "./persona/tells-fact.js";
export { speaksAsAssistant } from "./role/speaks-as-assistant.js";
export {
  addressesSelf,
  narratesSelf,
  saysOfListener,
  speaksAsSelf,
} from "./role/speaks-of-self.js";
export { hasStageDirection } from "./role/stage-direction.js";
export { addsClaim } from "./student/adds-claim.js";
export { asksRather } from "./student/asks-rather.js";
export { caricatures } from "./student/caricatures.js";
export { conveysPoint } from "./student/conveys-point.js";
export { inventsNumber } from "./student/invents-number.js";
export { keepsManner } from "./student/keeps-manner.js";
export { knowsAnswer } from "./student/knows-answer.js";
export { type Move, makesMove } from "./student/makes-move.js";
