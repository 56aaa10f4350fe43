/** The sorts of answer that a question can want, and the ways of asking for each. */
const SORTS = {
  person: /\bwho(?:m|se)?\b|\b(?:which|what) (?:person|people|man|woman)\b/i,
  date: /\bwhen\b(?=[,?]| (?:did|was|were|and)\b)|\b(?:what|which) (?:year|century|date|era|period)\b|\bhow (?:old|far back|long ago)\b/i,
  place: /\bwhere(?:abouts)?\b|\b(?:what|which) (?:place|town|village|city|region|country)\b/i,
  duration: /\bhow (?:much )?(?:long|soon|quickly|fast)(?:er)?\b|\bhow much time\b/i,
  amount: /\bhow (?:many|much|big|large|high|far)\b|\bwhat (?:number|figure|amount|size)\b/i,
  name: /\b(?:call(?:ed)?|known as|(?:name|term|word) (?:for|of|given))\b/i,
  reason: /\bwhy\b|\bhow come\b|\bwhat (?:is it for|causes|makes)\b/i,
};

export const answersWanted = (question: string): string[] =>
  Object.entries(SORTS).flatMap(([sort, pattern]) => (pattern.test(question) ? [sort] : []));
