import { useLayoutEffect } from "preact/hooks";

interface Place {
  top: number;
  /** The index of the link that had the focus. */
  link: number;
}

/** Where the reader was in each entry of the browser's history. An entry's state is its key. */
const places = new Map<unknown, Place>();
let entry: unknown;

const links = (): Element[] => [...document.querySelectorAll("main a")];

function enter(): void {
  if (history.state === null) history.replaceState(Math.random(), "");
  entry = history.state;
}

/** A page comes back empty and fills as its answers arrive, too late for the browser's own restoring. */
function returnTo(place: Place, to: unknown): void {
  requestAnimationFrame(() => {
    if (entry !== to) return;
    if (document.querySelector(".loading")) return returnTo(place, to);
    const link = links()[place.link];
    if (link instanceof HTMLElement) link.focus({ preventScroll: true });
    scrollTo(0, place.top);
  });
}

/** Makes Back and Forward return to where the reader was. */
export function keepPlaces(): void {
  history.scrollRestoration = "manual";
  enter();
  addEventListener("popstate", () => {
    places.set(entry, {
      top: scrollY,
      link: links().indexOf(document.activeElement ?? document.body),
    });
    enter();
    const place = places.get(entry);
    if (place) returnTo(place, entry);
  });
}

/** Starts each new page at its top, under its own title. */
export function usePage(key: string, title: string): void {
  useLayoutEffect(() => scrollTo(0, 0), [key]);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
