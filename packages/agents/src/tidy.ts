const QUOTED = /^["“„«]([^"“”„«»]+)["”“»]$/u;

const unquoted = (text: string): string => QUOTED.exec(text)?.[1]?.trim() ?? text;

const LABEL = /^\**([^:\n*]{1,60})\**:\**\s*/gmu;

/**
 * Removes enclosing quotes, and all up to the speaker's own last label. They are formatting and not
 * faults: a small model that is shown a transcript often copies some of it before its own line.
 */
export function tidyDraft(draft: string, name: string): string {
  const text = unquoted(draft.trim());
  const ownLabels = [name, name.split(" ")[0], "user", "me", "you", "student", "message"];
  const label = [...text.matchAll(LABEL)].findLast(([, speaker = ""]) =>
    ownLabels.some((own) => own?.toLowerCase() === speaker.trim().toLowerCase()),
  );
  return label ? unquoted(text.slice(label.index + label[0].length)) : text;
}
