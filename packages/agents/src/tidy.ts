const QUOTED = /^["“„«]([^"“”„«»]+)["”“»]$/u;

const unquoted = (text: string): string => QUOTED.exec(text)?.[1]?.trim() ?? text;

/** Removes a speaker's label and enclosing quotes, which are formatting and not faults. */
export function tidyDraft(draft: string, name: string): string {
  const text = unquoted(draft.trim());
  const [label = "", speaker = ""] = /^\**([^:\n*]{1,60})\**:\**\s*/u.exec(text) ?? [];
  const ownLabels = [name, name.split(" ")[0], "user", "me", "you", "student", "message"];
  const own = ownLabels.some((known) => known?.toLowerCase() === speaker.trim().toLowerCase());
  return own ? unquoted(text.slice(label.length)) : text;
}
