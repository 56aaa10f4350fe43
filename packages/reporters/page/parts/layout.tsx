import type { Interval } from "@doubleblind/core";
import type { ComponentChildren, VNode } from "preact";
import { percent, range } from "../../src/text/figures.js";
import { Mark, type Outcome } from "./outcome.js";

interface Parent {
  children?: ComponentChildren;
}

export function Card(props: Parent & { title: string; aside?: ComponentChildren }): VNode {
  return (
    <section class="card">
      <header>
        <h2>{props.title}</h2>
        {props.aside && <div class="aside">{props.aside}</div>}
      </header>
      {props.children}
    </section>
  );
}

/** The top of a page: the outcome first. */
export function Hero(props: Parent & { outcome: Outcome; title: ComponentChildren }): VNode {
  return (
    <div class="hero">
      <span class={`seal ${props.outcome}`}>
        <Mark of={props.outcome} />
      </span>
      <div>
        <h1>{props.title}</h1>
        {props.children}
      </div>
    </div>
  );
}

export function Facts({ of }: { of: readonly (readonly [string, ComponentChildren])[] }): VNode {
  return (
    <dl class="facts">
      {of.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Stat({ label, value, children }: Parent & { label: string; value: string }): VNode {
  return (
    <div class="stat">
      <span>{label}</span>
      <strong>{value}</strong>
      <small>{children}</small>
    </div>
  );
}

/** A share as a bar, with its 95% interval as a whisker. */
export function Meter({ share, interval }: { share: number; interval?: Interval }): VNode {
  const at = (value: number): string => `${value * 100}%`;
  return (
    <span class="meter">
      <span class="bar" aria-hidden="true">
        <i style={{ width: at(share) }} />
        {interval && <b style={{ left: at(interval[0]), right: at(1 - interval[1]) }} />}
      </span>
      <strong>{percent(share)}</strong>
      {interval && <small title="95% interval">{range(interval)}</small>}
    </span>
  );
}

/** A table that scrolls sideways on a narrow screen. */
export function Table(props: Parent & { head: readonly string[]; class?: string }): VNode {
  return (
    <div class="scroll">
      <table class={props.class}>
        <thead>
          <tr>
            {props.head.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </div>
  );
}
