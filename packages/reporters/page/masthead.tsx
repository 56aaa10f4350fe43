import type { VNode } from "preact";
import { useSurroundings } from "./answers.js";
import { takesLabels } from "./review/send-label.js";
import { link, type Route, runOf } from "./route.js";
import { switchTheme } from "./theme.js";

export function Masthead({ view, params }: Route): VNode {
  const { report } = useSurroundings().backend;
  // Of the earlier of two runs, a report holds only some conversations.
  const run = report?.comparedWith ? report.held[0] : params.run;
  const runs = report?.variants ?? params.runs;
  const before = report?.comparedWith ?? params.before ?? runOf(params.partner);
  const tabs = [
    { name: "Runs", href: !report && link("runs"), views: ["runs"] },
    { name: "Trends", href: !report && link("trends", { run }), views: ["trends"] },
    { name: "Overview", href: run && link("overview", { run }), views: ["overview", "rescore"] },
    {
      name: "Scenarios",
      href: run && link("scenarios", { run }),
      views: ["scenarios", "scenario"],
    },
    {
      name: "Conversations",
      href: run && link("conversations", { run }),
      views: ["conversations", "conversation"],
    },
    { name: "Review", href: run && takesLabels() && link("review", { run }), views: ["review"] },
    {
      name: "Compare",
      href: runs
        ? link("variants", { runs })
        : before && link("comparison", { before, after: run }),
      views: ["variants", "comparison", "pair"],
    },
  ];
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <svg viewBox="0 0 30 20" aria-hidden="true">
          <circle cx="10" cy="10" r="8" fill="currentColor" />
          <circle cx="20" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
        </svg>
        Doubleblind
      </a>
      <nav aria-label="Views">
        {tabs.map(
          ({ name, href, views }) =>
            href && (
              <a
                key={name}
                href={href}
                aria-current={views.includes(view) ? "page" : undefined}
                data-search={name === "Conversations" || undefined}
              >
                {name}
              </a>
            ),
        )}
      </nav>
      <button type="button" onClick={switchTheme} aria-label="Switch between light and dark">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="8" cy="8" r="6.5" fill="none" stroke="currentColor" stroke-width="1.5" />
          <path d="M8 1.5a6.5 6.5 0 0 1 0 13z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}
