import { switchTheme } from "./theme.js";

function isInView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Moves the focus to the next or previous element that matches, going round at the ends. It goes on
 * from the focus, or from the screen if that has been scrolled away.
 */
function step(selector: string, direction: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)].filter((stop) =>
    stop.checkVisibility(),
  );
  const from = document.activeElement?.closest("main *");
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const isAhead = (stop: HTMLElement): boolean => {
    if (from && isInView(from)) return (from.compareDocumentPosition(stop) & side) !== 0;
    const { top } = stop.getBoundingClientRect();
    return direction > 0 ? top >= 0 : top < innerHeight;
  };
  if (direction < 0) stops.reverse();
  const next = stops.find(isAhead) ?? stops[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: next.offsetHeight > innerHeight ? "start" : "center" });
}

export const nextFailure = (): void => step('[data-stop="fail"]', 1);

let searchRequested = false;

/** Whether `/` led to this page, whose search field should then have the focus. */
export function takeSearchRequest(): boolean {
  const requested = searchRequested;
  searchRequested = false;
  return requested;
}

function search(): void {
  const field = document.querySelector<HTMLElement>("[type=search]");
  const way = document.querySelector<HTMLElement>("[data-search]");
  if (field) field.focus();
  else if (way) {
    searchRequested = true;
    way.click();
  }
}

export const SHORTCUTS = [
  { key: "j", does: "next", act: () => step("[data-stop]", 1) },
  { key: "k", does: "previous", act: () => step("[data-stop]", -1) },
  { key: "f", does: "next failure", act: nextFailure },
  { key: "/", does: "search", act: search },
  { key: "t", does: "theme", act: switchTheme },
];

/** A key is none while it is typed into a field, or is part of one of the browser's own. */
export function isShortcut({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.matches("[type=search], [type=text], select");
  return !(typing || ctrlKey || metaKey || altKey);
}

export function onKey(event: KeyboardEvent): void {
  const shortcut = SHORTCUTS.find(({ key }) => key === event.key);
  if (!shortcut || !isShortcut(event)) return;
  event.preventDefault();
  shortcut.act();
}
