import type { RuledQuestion } from "../question.js";
import { firstMatch, shownBy } from "./shown-by.js";

const GESTURE =
  "smil|laugh|sigh|paus|nod|shrug|grin|chuckl|lean|look|glanc|wav|think|typ|sip|clear|whisper|take|taking|roll|frown|wink";

const SIGNS = [
  new RegExp(`[*(_](?:\\w+ ){0,2}(?:${GESTURE})(?:e?s|\\w?ing)\\b[^*)_\\n]{0,60}[*)_]`, "i"),
  /(?<!\*)\*[a-z]+(?:s|ing|ly)\b[^*\n]{0,80}\*(?!\*)/,
  /\[[^\]\n]{1,200}\]/,
  /<\/?(?:think|thinking|reasoning|scratchpad)\b[^>]{0,40}>|<\|[^|]{1,40}\|>/i,
  /^[ \t(]*(?:note|reasoning|thoughts?|thinking|plan|analysis|director|coach|nudge|draft|goal|hint)\s?:/im,
  /\b(?:the|my) (?:director|coach|nudge|prompt|instructions?) (?:says?|said|wants?|told|tells?|asks?|asked)\b/i,
  /\b(?:in character|role-?play(?:ing)? as|my persona|the persona|system prompt)\b/i,
  /\b(?:I|we) (?:need to|must|should now|am supposed to) (?:now )?(?:mention|introduce)\b/i,
  /\b(?:I|we) (?:need to|should|must|have to|am supposed to) (?:now )?(?:state|respond|reply|write)\b/i,
  /\b(?:the user|the assistant) (?:wants|asked|asks|said|is asking|just)\b/i,
  /\bhere(?:'s|’s| is) (?:my|the|a|your|an?\s\w+) (?:next )?(?:message|reply|response|draft)\b/i,
];

export const hasStageDirection = (draft: string): RuledQuestion =>
  shownBy(draft, "The message holds an action, a note or reasoning.", firstMatch(draft, SIGNS));
