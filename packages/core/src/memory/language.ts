import { text } from "../input/fields.js";

/** The English name of a language tag: "Spanish" for `es`. Nothing, if it is not one. */
export function languageName(tag: string): string | undefined {
  try {
    return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(tag);
  } catch {
    return undefined;
  }
}

export const languageSchema = text.refine(
  (tag) => languageName(tag) !== undefined,
  "must be a language code, such as en, es or pt-BR",
);

/** Our own lines, word rules and reader are English. */
export const isEnglish = ({ language = "en" }: { language?: string }): boolean =>
  /^eng?(-|$)/i.test(language);
