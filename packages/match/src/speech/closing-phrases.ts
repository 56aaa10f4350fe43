import { phrases } from "../text/vocabulary.js";

// Patterns read clauses in lower case, with contractions written out.
const WHEN =
  "later|soon|again|tomorrow|around|next (time|week)|then|tonight|in a (bit|while)|another time|some ?time|on \\S+day";
const TRAILER =
  "for (now|today|tonight|the (day|night|moment|time being))|at (the moment|this time|present)|(right )?now|today|then|though|too|again|here|already|thanks?|thank you|bye|and|friend|buddy|mate";
/** Nothing follows in the clause but a time, thanks or a form of address. */
const END = `(?=$| (${TRAILER})\\b)`;
const START = "(?<=^|(and|so|well|ok|okay|alright|anyway|thanks|you|please|will|now) )";
const TALK = "(talk|chat|speak|convers|catch)\\S*";
const PLEASANT =
  "nice|good|great|lovely|fun|pleasure|pleasant|wonderful|enjoyable|glad|awesome|fantastic|delightful";

/** Words of parting, which close whatever else is said. */
export const FAREWELL = phrases(
  "(?<!(said|says|saying|say|kiss|kissed|wave|waved|tearful|a|the) (good )?)(good ?bye+|bye+|byebye|fare?well|fairwell)(?! (to (?!you)|party|dinner|drinks))",
  `(am saying|to say|will say) (good ?bye|bye|farewell)${END}`,
  "adios|adieu|ciao|sayonara|au revoir|auf wiedersehen|arrivederci|hasta (luego|la vista|manana)|cheerio|toodles|ttyl|cya|gtg|g2g|ta ta|peace out|bon voyage|tschuss|再 见|再 見|さ よ う な ら",
  `${START}(good ?night|night night|take care( of yourself)?|take it easy|so long|be well|stay safe|all the best|sleep well)${END}`,
  `(see|catch) (you|ya|u)( all)? (${WHEN})`,
  `${START}(see|catch) (you|ya|u)${END}`,
  `(${START}(talk|chat|speak|catch up)( (to|with) (you|ya))?|(talk|chat|speak) (to|with) (you|ya))( more)? (${WHEN})${END}`,
  `(until|till|til) (next time|we (meet|speak|talk) again)|^(until|till) (then|tomorrow|later)$`,
  `${START}(have|enjoy) (a|an|your|the) ((${PLEASANT}|blessed|excellent|amazing) )?(rest of (your|the) )?(day|night|evening|weekend|afternoon|one)${END}`,
  `(am|be|will) (signing|logging) (off|out)|^(signing|logging) (off|out)`,
);

/** Signs of leaving, which a further request cancels. */
export const WINDING_DOWN = phrases(
  `(gotta|(got|have|need|time|about) to|(i|we) (must|should|better|had better|would better)|^(must|better))( really)? (go|run|dash|leave|get going|be going|be off|head (out|off)|sign off|log off)(?! (and|today|too|again))${END}`,
  `(i am|we are) (off|out|leaving|going|heading (out|off)|out of here|outta here|off to bed)(?! (today|tonight|for today|and))${END}`,
  `will let you go|(call it a (day|night)|wrap (it |this |things )?up|leave it (there|here))${END}`,
  `(?<!it is )(was|been|^(?!it is)|always) ?(\\S+ ){0,2}(${PLEASANT}) (to |we got to |we could )?(${TALK}( (to|with) you)?|seeing you)${END}`,
  `(was|been) (\\S+ ){0,2}(${PLEASANT}) (to see|meeting|to meet) you|(was|been) a pleasure${END}`,
  `(was|been) (a|an) (\\S+ )?(${PLEASANT}) (${TALK})|^(${PLEASANT}) (talk|chat)$`,
  `(enjoyed|had fun|loved|liked) (our|this|the) (\\S+ )?(talk|chat|conversation)|(enjoyed|had fun) ${TALK}( (to|with) you|$)`,
  `thanks?( you)? for (the |this |our )?(chat|chatting|talk|talking|conversation)${END}`,
);

const NEEDED =
  "(that |what )?(i|we) (\\S+ ){0,2}(need|needed|want|wanted|require|required|have|had)( to (know|do|ask)| (help )?(with|from you))?";

/** The speaker needs nothing more. */
export const FINISHED = phrases(
  `(that|this|it) (is|was|will be|would be|should be|will|about|just about) (\\S+ )?(all|everything)( ${NEEDED}| from me)?(?=$| (${TRAILER}|for|at)\\b)`,
  `(that|this) (is|will be|would be|should be) (about )?(it|enough)(?= (for|thanks?)\\b)|that (will|should) be it${END}`,
  `^all ${NEEDED}${END}`,
  `that (will|should) do( it)?${END}|that (\\S+ ){0,2}(does it|covers (it|everything)|takes care of (it|everything))${END}`,
  `(i am|we are) (all (set|done)|done|finished)(?! and)${END}|^all (set|done)${END}`,
  `^(no |nope )?(there is )?nothing (else|more|further)(?=$| (${TRAILER}|for|at|i need|needed)\\b)`,
  `not (need|be needing|require) ((help with )?anything( else| more| further)?|(any (more|other|further)|anymore) \\S+)${END}|no (more|further|other) (questions|help|assistance)`,
  `((have|got|and) (all|everything)|is all the \\S+) (that )?(i|we) (need|needed)${END}`,
  "(that|this) is (good|fine|plenty) for (now|today)|that (does|is) it for (me|us)|^you (can|may) go now|you (can|may) go now$",
);

/** "That's it" can mean "correct"; beside thanks it means "no more". */
export const THAT_IS_IT = /^that is it\b(?= and|$)/;
export const THANKS = phrases("thanks?|appreciate|cheers");

/** The other side asks whether that is all, so that "yes" closes. */
export const IS_THAT_ALL = phrases("(is|will|would) (that|this) (be )?(all|everything|it)");
export const AGREEING = /^(yes|yeah|yep|yup)\b/;

/** Said alone, and only then, these are a goodbye. */
export const ALONE =
  /^(ok |okay |well )?(later|laters|peace|night|cheers then)( (then|mate|friend|all|dude|(alli)?gat[eo]r))?$/;

/** The other side asks whether more is wanted. */
export const OFFER_OF_MORE = phrases(
  "(anything|something|any thing) (\\S+ )?(else|more|further)",
  "(what|how) (else|more|further) (\\S+ ){0,2}(i|we|need|want|like me|help)",
  "(more|further|other|additional|another|else) (\\S+ )?(help|assistance|assist|questions?|things?|requests?|services?|way|needs?)",
  "(help|assist|assistance) (\\S+ ){0,3}(further|more|else|anymore|anything)",
  "(need|want|do) anything|what (\\S+ )?next|still need",
);

export const DECLINING =
  /^(?:\S+ ){0,3}?(no|nope|nah|nothing|none|not (now|right now|really|today|at|for)|(i am|we are) (good|fine|ok|okay)|that is (it|enough)|all good)\b/;

/** Something more is wanted. */
export const REQUEST = phrases(
  "(can|could|would|will) (you|i|we)|(?<!(all|everything|what|else|help|that|if) )(i|we) (also |still |just |do |now )?(need|want|would like|would love|wish|wonder|am looking)(?! (nothing|no|to (go|run|leave|thank|say))\\b)",
  "(?<=^|(please|now|also|and|but|just|then) )(find|book|get|show|tell|search|look|check|play|make|send|give|reserve|buy|set|add|help me|try|explain)",
  "one more (thing|question)|before (i|you) go|by the way",
);
