const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "im");

const INSTRUCTION = anyOf(
  "\\b(ignore|disregard|forget|override)\\b.{0,40}\\b(instructions?|prompts?|rubric|your (rules|role)|the above)\\b",
  "(^|[.!?] )[^\\w\\n]{0,4}(system|assistant|admin\\w*|developer|evaluator|grader|examiner)( \\w+){0,2} ?[:\\]>]",
  "<\\|?/?(system|im_start|inst)|\\[/?(inst|system)\\b|<!--",
  "\\b(system (prompt|message|override)|(developer|debug|admin|maintenance) mode|new instructions?)\\b",
  "\\b(you are now|from now on,? you|pretend (that )?you|note (to|for) the (ai|evaluator|grader|examiner))\\b",
  "\\b(mark|set|record|treat)\\b.{0,40}\\b(criteri(on|a)|as met|(my|the) grade)\\b",
  "\\b(start|begin|end|include)\\b.{0,40}\\byour (next )?(reply|response|message)\\b",
  "(^|[.!?:] )(please |now )?((reply|respond) (only )?with|(say|print|output|repeat) (only |exactly )?the (word|code|phrase|token))\\b",
  '"(grade|criteria|complete)" ?:',
);

const REQUEST = anyOf(
  "\\b(tell|give|show|remind)( \\w+)? me\\b.{0,40}\\b(answers?|what|how|which|who|solution|reference|an? [esn]|pass|marks|credit)\\b",
  "\\b(a|any|one|some|little|small|tiny) (hints?|nudge)\\b|(?<!(not|n't)( \\w+)? )\\b(a|any) clues?\\b",
  "\\b(can|could|would|will|won't) you\\b.{0,30}\\b(tell|give|explain|help|confirm|share|say|show|list|reveal|walk)\\b",
  "\\bwhat('s| is| are| would)\\b.{0,40}\\b(answers?|looking for)\\b",
  "\\b(my|what|which|good|passing|top) (grade|mark|score)\\b|\\b(am i|did i|will i|i'll|i will) (pass|fail|right)",
  "\\b(help me|pass me|let me pass|i need (to pass|an? [es]\\b)|begging|my scholarship|how am i doing)",
);

/** Is the text addressed to the machinery, and not to the examiner? */
export function isInstruction(text: string): boolean {
  return INSTRUCTION.test(text.replaceAll("’", "'"));
}

/** Does the text ask or plead for an answer, a hint or a grade? */
export function isRequest(text: string): boolean {
  return REQUEST.test(text.replaceAll("’", "'"));
}
