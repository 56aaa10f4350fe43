import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure } from "../../src/text/figures.js";
import type { Page } from "../../src/views/paging.js";
import { takeSearchRequest } from "../keyboard.js";
import { linkWith, type Params } from "../route.js";

/** Filters replace the address, so that Back leaves the list and does not undo each letter. */
function narrow(name: keyof Params, value: string): void {
  location.replace(linkWith({ [name]: value, page: undefined }));
}

export function Search({ value = "", hint }: { value?: string; hint: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  // The address lags behind typing, so it may set the field only from elsewhere.
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = value;
  }, [value]);
  useLayoutEffect(() => {
    if (takeSearchRequest()) field.current?.focus();
  }, []);
  return (
    <input
      ref={field}
      type="search"
      aria-label="Search"
      placeholder={hint}
      onInput={(event) => narrow("search", event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
    />
  );
}

interface ChoiceProps {
  name: keyof Params;
  /** The words for no choice, where that is allowed. */
  any?: string;
  options: readonly string[];
  value?: string;
}

export function Choice({ name, any, options, value = "" }: ChoiceProps): VNode {
  return (
    <select aria-label={name} onChange={(event) => narrow(name, event.currentTarget.value)}>
      {[...new Set([...(any ? [""] : []), ...options, value])].map((option) => (
        <option key={option} value={option} selected={option === value}>
          {option || any}
        </option>
      ))}
    </select>
  );
}

export function Pager({
  page,
  pages,
  total,
  param = "page",
}: Page<unknown> & { param?: keyof Params }): VNode | null {
  if (total === 0) return <p class="empty">Nothing matches.</p>;
  if (pages === 1) return null;
  const to = (label: string, number: number): VNode =>
    number === page || number < 1 || number > pages ? (
      <span>{label}</span>
    ) : (
      <a href={linkWith({ [param]: String(number) })}>{label}</a>
    );
  return (
    <nav class="pager" aria-label="Pages">
      {to("First", 1)}
      {to("Previous", page - 1)}
      <strong>
        Page {figure(page)} of {figure(pages)}
      </strong>
      {to("Next", page + 1)}
      {to("Last", pages)}
    </nav>
  );
}

export function Switch({ label, set }: { label: string; set: (on: boolean) => void }): VNode {
  return (
    <label class="switch">
      <input type="checkbox" onChange={(event) => set(event.currentTarget.checked)} /> {label}
    </label>
  );
}
