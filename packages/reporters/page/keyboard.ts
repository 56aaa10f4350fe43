/** Moves the focus to the next or previous element that matches, going round at the ends. */
function step(selector: string, direction: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>(selector)];
  const from = document.activeElement ?? document.body;
  const side = direction > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  if (direction < 0) stops.reverse();
  const next = stops.find((stop) => from.compareDocumentPosition(stop) & side) ?? stops[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

function search(): void {
  const field = document.querySelector<HTMLElement>("[type=search]");
  if (field) field.focus();
  else document.querySelector<HTMLElement>("[data-search]")?.click();
}

export function switchTheme(): void {
  const root = document.documentElement;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? preferred) === "dark" ? "light" : "dark";
}

export const SHORTCUTS = [
  { key: "j", does: "next", act: () => step("[data-stop]", 1) },
  { key: "k", does: "previous", act: () => step("[data-stop]", -1) },
  { key: "f", does: "next failure", act: () => step('[data-stop="fail"]', 1) },
  { key: "/", does: "search", act: search },
  { key: "t", does: "theme", act: switchTheme },
];

export function onKey(event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.matches("[type=search], select");
  const shortcut = SHORTCUTS.find(({ key }) => key === event.key);
  if (!shortcut || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  shortcut.act();
}
