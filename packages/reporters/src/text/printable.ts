// Controls, lone surrogates, the two non-characters that XML forbids, and the marks that reorder text.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

export function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/**
 * Makes untrusted text safe for a terminal. Line feeds and tabs stay; every other control character
 * is spelled out, as in `\u001b`, so that a reader can see that it was there.
 */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, escapeCharacter);
}

/** Printable text that cannot begin a line of its own. */
export function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]+/g, " ");
}

const LONGEST_WORD = 30;

/** At most `length` characters, cut after a word where one ends near, and never in a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(" ", length - 1);
  const end = space > 0 && length - space <= LONGEST_WORD ? space : length - 1;
  return `${text.slice(0, end).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** For the text and the quoted attributes of XML and HTML. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// JSON.stringify leaves these as they are, and some terminals act on them.
const RAW_CONTROLS = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

/** JSON that parses to the same value, and holds nothing that a terminal would act on. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(RAW_CONTROLS, escapeCharacter);
}

// An escaped backslash comes first, so that what follows it is not taken for an escape.
const REORDERING = /\\\\|\\u(?:202[a-e]|206[6-9])|[\u202a-\u202e\u2066-\u2069]/g;

/** Parses JSON for a page, spelling out the marks that would reverse the page's own words too. */
export function parsePrintable<T>(json: string): T {
  const spelt = json.replace(REORDERING, (mark) =>
    mark === "\\\\" ? mark : `\\${mark.length > 1 ? mark : escapeCharacter(mark)}`,
  );
  return JSON.parse(spelt);
}
