import { plainText } from "@doubleblind/match/internal";

/** Other words for one part of a name, each as a pattern over plain text. */
const SAME: readonly (readonly [RegExp, string])[] = [
  [/\be mail\b/g, "email"],
  [/\bemail (?:address|id)\b/g, "email"],
  [/\b(?:telephone|mobile|cell)(?: phone)?\b|\bcontact(?= number)/g, "phone"],
  [/\b(?:id|reference|ref|code|no|num|identifier)(?: number| code)?\b/g, "number"],
  [/\bphone number\b/g, "phone"],
  [/\b(?:post(?:al)?|zip) number\b|\bzip\b/g, "postcode"],
  [/\b(?:dob|birth ?date|birthday)\b/g, "date of birth"],
  [/\b(?:reservation|confirmation)(?= number)/g, "booking"],
  [/\b(?:shipping|postal|mailing)(?= address)/g, "delivery"],
  [/\buser name\b/g, "username"],
];

/** Plain text in which the usual names for one detail are the same. */
export const withUsualNames = (text: string): string =>
  SAME.reduce(
    (plain, [words, usual]) => plain.replace(words, usual),
    plainText(text.replace(/ #(?!\w)/g, " number")),
  );

/** How a sort of detail is asked for without its name. The first sort that fits a name is its own. */
const SORTS: readonly (readonly [name: RegExp, asked: RegExp])[] = [
  [/\bemail\b/, /\b(?:email|inbox)\b/],
  [/\bphone\b/, /\bnumber\b.*\b(?:reach|call|ring|text|contact)\b|\b(?:reach|call|contact) you\b/],
  [/\bbirth\b/, /\bborn\b/],
  [/\b(?:username|login)\b/, /\b(?:sign|log) ?in\b/],
  [/\baddress\b/, /\baddress\b|\bwhere\b.*\b(?:deliver|sen[dt]|ship|live|go)/],
  [/\bdestination\b/, /\bwhere\b(?!.*\bfrom\b)/],
  [/\b(?:size|count|quantity|guests|people|number of)\b/, /\bhow many\b(?! of\b)/],
  [/\b(?:amount|price|budget)\b/, /\bhow much\b/],
  [/\b(?:date|day)\b/, /^(?:\w+ )?when\b|\b(?:what|which) (?:day|date)\b/],
  [/\btime\b/, /^(?:\w+ )?when\b|\b(?:what|which) time\b/],
  [/\breason\b/, /\b(?:why|reason)\b/],
  [/\bname\b/, /\bname\b|\bwho\b.*\b(?:speaking|talking|under)\b/],
];

/** Whether a request may be after a detail that it does not name in full. Both are in usual names. */
export function hintsAt(request: string, name: string): boolean {
  const asked = SORTS.find(([sort]) => sort.test(name))?.[1];
  if (asked) return asked.test(request);
  const [head = "", ...rest] = name.split(" ").reverse();
  const words = request.split(" ");
  const owner = rest.some((word) => words.includes(word));
  if (head !== "number") return words.includes(head);
  // "Which order is it?", "the number of your order", and a bare "the reference".
  const which = rest.some((word) => request.includes(`which ${word}`));
  return (
    which ||
    (words.includes(head) && owner) ||
    /\b(?:the|your|a) number\b(?! (?:of|to)\b)/.test(request)
  );
}
