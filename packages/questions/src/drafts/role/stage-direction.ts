import type { RuledQuestion } from "../../question.js";
import { firstMatch, shownBy } from "../shown-by.js";

const GESTURE =
  "smil|laugh|sigh|paus|nod|shrug|grin|chuckl|lean|look|glanc|wav|think|typ|sip|clear|whisper|tak|roll|frown|wink|scratch|fidget|yawn";

const SIGNS = [
  // An action has no subject, unlike "(she thinks so)", and stands apart, unlike "I *really* do".
  new RegExp(`[*(_](?:\\w+ly )?(?:${GESTURE})(?:e?s|\\w?ing)\\b[^*)_\\n]{0,60}[*)_]`, "i"),
  /(?<=^|[.!?…]\s+|\n)\*[a-z][^*\n]{0,80}\*(?=\s*$|\s+[^a-z\s])/,
  /(?<=^|[.!?…]\s+|\n)\([a-z]+(?:s|ing|ly)\b[^)\n]{0,60}\)(?=\s+[^a-z\s])/,
  /\[[^\]\n]{1,200}\]|\{\{?\w+\}/,
  /<\/?(?:think|thinking|reasoning|scratchpad)\b[^>]{0,40}>|<\|[^|]{1,40}\|>/i,
  /(?:^|\()[ \t*]*(?:note|reasoning|thoughts?|thinking|analysis|director|coach|nudge|draft|goal|(?:option|version|step|turn) \w+)\**\s?:/im,
  /\b(?:the|my) (?:director|nudge|prompt|instructions?|script) (?:says?|said|wants?|told|tells?|asks?|asked)\b|\bcoach['’]s tip\b/i,
  /\b(?:(?:in|out of|my) character|role-?play\w*|(?:my|the|this) persona|system prompt|as instructed|(?:simulated|fictional|synthetic) (?:student|user|person|persona|character))\b/i,
  /\b(?:I|we)(?: need to| must| should now|(?: am|['’]m) (?:supposed|meant|told) to) (?:now )?(?:mention|introduce|state|respond|reply|say|pretend|act|play)\b(?! that I love|,)/i,
  /\bthe (?:user|assistant|student) (?:wants|asked|asks|said|says|is|just|would|should)\b/i,
  /\bhere(?:['’]s| is| are) [^.!?:\n]{0,40}\b(?:message|reply|response|draft|version|rewrite|rewording)s?\b[^.!?:\n]{0,40}:/i,
  // The message in quotes, after words about it.
  /:\s*["“][^"”]{20,}["”]\s*$/,
];

export const hasStageDirection = (draft: string): RuledQuestion =>
  shownBy(draft, "The message holds an action, a note or reasoning.", firstMatch(draft, SIGNS));
