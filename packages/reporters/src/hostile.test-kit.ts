import fc from "fast-check";

const FRAGMENTS = [
  ..."\0\u0007\b\t\n\r\u007f\u0085\u009b\u202e\uffff\"'`|\\,&=@ a猫😀",
  "\u001b[2J",
  "\u001b]0;title\u0007",
  "\ud800",
  "]]>",
  "</script>",
  "<img src=x>",
  "[link](x)",
  "```",
];

/** Text made of whatever means something to a terminal, XML, HTML, Markdown or a spreadsheet. */
const hostileText = fc.string({ unit: fc.constantFrom(...FRAGMENTS), minLength: 1, maxLength: 12 });

export function forHostileText(check: (text: string) => void): void {
  const property = fc.property(hostileText, (text) => {
    check(text);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
}
