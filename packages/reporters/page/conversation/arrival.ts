import type { CheckResult } from "@doubleblind/core";
import type { Ref } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { checkName } from "../../src/text/wording.js";
import type { Params } from "../route.js";
import type { Passage } from "./passages.js";

/** The passage that an address points at. A check tells apart the probes, which share a turn. */
export function findLinked(passages: Passage[], { turn, check }: Params): Passage | undefined {
  const isLinked = (row: CheckResult): boolean =>
    checkName(row) === check && (!turn || row.turn === undefined || String(row.turn) === turn);
  const atTurn = passages.filter((passage) => turn && String(passage.turn) === turn);
  return (
    passages.find(({ checks }) => checks.some(isLinked)) ??
    atTurn.find(({ checks }) => checks.some((row) => checkName(row) === check)) ??
    atTurn[0]
  );
}

/** Brings an element into view and focus when a link to it is followed, or followed again. */
export function useArrival(chosen: boolean): Ref<HTMLElement> {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!chosen) return undefined;
    const arrive = (): void => {
      element.current?.focus({ preventScroll: true });
      element.current?.scrollIntoView({ block: "start" });
    };
    const again = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest("a")?.hash === location.hash) arrive();
    };
    arrive();
    addEventListener("click", again);
    return () => removeEventListener("click", again);
  }, [chosen]);
  return element;
}
