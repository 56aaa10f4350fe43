import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Answers, Query } from "../src/views/queries.js";
import type { RunEntry } from "../src/views/run-entry.js";
import type { Backend } from "./backend.js";
import { queryString } from "./route.js";

export interface Surroundings {
  backend: Backend;
  runs: RunEntry[];
}

const POLL_MS = 2000;

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (!surroundings) throw new Error("The page has not started.");
  return surroundings;
}

/** Whether the viewer should keep refreshing this run. */
export function useLive(runId: string | undefined): boolean {
  const { backend, runs } = useSurroundings();
  return !backend.report && runs.some(({ id, stopped }) => id === runId && !stopped);
}

interface Asked<T> {
  answer?: T;
  error?: string;
}

/** Asks, and while `poll` holds asks again after each answer, so that slow answers never pile up. */
export function useAnswer<Name extends keyof Answers>(
  backend: Backend,
  name: Name,
  query: Query,
  { poll, version }: { poll: boolean; version?: unknown },
): Asked<Answers[Name]> {
  const [asked, setAsked] = useState<Asked<Answers[Name]>>({});
  const search = queryString(query);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const ask = async (): Promise<void> => {
      try {
        const answer = await backend.ask(name, Object.fromEntries(new URLSearchParams(search)));
        if (wanted) setAsked({ answer });
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        if (wanted) setAsked(({ answer }) => ({ answer, error: message }));
      }
      if (wanted && poll) timer = window.setTimeout(ask, POLL_MS);
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [backend, name, search, poll, version]);
  return asked;
}

export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="notice" role="alert">
      {children}
    </p>
  );
}

interface AskProps<Name extends keyof Answers> {
  name: Name;
  /** The answer is kept fresh while `query.run` changes. */
  query: Query;
  /** It is also asked for again whenever this changes. */
  version?: string;
  children: (answer: Answers[Name]) => ComponentChildren;
}

/** Shows an answer, and keeps the last one in place while the next is on its way. */
export function Ask<Name extends keyof Answers>(props: AskProps<Name>): VNode {
  const { name, query, children } = props;
  const { backend, runs } = useSurroundings();
  const run = runs.find(({ id }) => id === query.run);
  const version = props.version ?? (run && run.seq + (run.amendments ?? 0));
  const { answer, error } = useAnswer(backend, name, query, { poll: useLive(query.run), version });
  return (
    <>
      {error && <Problem>{error}</Problem>}
      {answer ? children(answer) : !error && <p class="loading">Loading…</p>}
    </>
  );
}
