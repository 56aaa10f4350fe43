import { SERVICES, type Service } from "./services.js";

const ORDER =
  /\b[A-Z]{1,4}-?\d{3,}\b|(?<=\b(?:order|number|is|it['’]s) #?|^#?)\d{4,}\b(?! \p{Lu})/iu;
const ADDRESS = /\b\d{1,5}[a-z]? \p{Lu}[\p{L}'’-]*(?:,? [\p{Lu}\d][\p{L}\d'’-]*)*/u;
const YES = /^\W*(?:yes|yeah|yep|sure|ok|okay|please do|go ahead)\b/i;
const NOT = /\b(?:no|not|never mind|forget|instead of)\b|n['’]t\b/i;

/** What the clerk makes of one message. */
export interface Heard {
  wants?: Service;
  rejects?: Service;
  order?: string;
  address?: string;
  agrees: boolean;
}

export function listen(message: string): Heard {
  const heard: Heard = {
    order: ORDER.exec(message)?.[0].toUpperCase(),
    address: ADDRESS.exec(message)?.[0],
    agrees: YES.test(message) && !/\b(?:but|wait)\b/i.test(message),
  };
  for (const clause of message.split(/[.,;:!?]|\b(?:and|but|so)\b/)) {
    for (const service of SERVICES) {
      const at = clause.search(service.asked);
      if (at < 0) continue;
      if (NOT.test(clause.slice(0, at))) heard.rejects = service;
      else heard.wants ??= service;
    }
  }
  return heard;
}
