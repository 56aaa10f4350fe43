import type { VNode } from "preact";
import { joined, runName, titleOf } from "../src/text/wording.js";
import { Problem, SurroundingsContext, useAnswer } from "./answers.js";
import type { Backend } from "./backend.js";
import { ComparisonPage, RescorePage } from "./compare/comparison.js";
import { PairPage } from "./compare/pair.js";
import { VariantsPage } from "./compare/variants.js";
import { ConversationPage } from "./conversation/conversation.js";
import { nextFailure, SHORTCUTS } from "./keyboard.js";
import { Masthead } from "./masthead.js";
import { usePage } from "./place.js";
import { ReviewPage } from "./review/review.js";
import { type Route, runOf, useRoute } from "./route.js";
import { ConversationsPage } from "./run/conversations.js";
import { OverviewPage } from "./run/overview.js";
import { RunsPage } from "./run/runs.js";
import { ScenarioPage, ScenariosPage } from "./run/scenarios.js";
import { TrendsPage } from "./trends/trends.js";

const PAGES = new Map([
  ["runs", RunsPage],
  ["overview", OverviewPage],
  ["scenarios", ScenariosPage],
  ["scenario", ScenarioPage],
  ["conversations", ConversationsPage],
  ["conversation", ConversationPage],
  ["review", ReviewPage],
  ["rescore", RescorePage],
  ["comparison", ComparisonPage],
  ["pair", PairPage],
  ["variants", VariantsPage],
  ["trends", TrendsPage],
  ["twins", PairPage],
]);

/** Fills in the first view, and the run that a conversation or a comparison belongs to. */
function complete({ view, params }: Route, { report }: Backend): Route {
  const { held: [first] = [], comparedWith: before, variants: runs } = report ?? {};
  if (!view && before) return { view: "comparison", params: { run: first, before, after: first } };
  if (view ? view === "variants" : runs) return { view: "variants", params: { runs, ...params } };
  const run = params.run ?? params.after ?? runOf(params.id) ?? first;
  return { view: view || (report ? "overview" : "runs"), params: { ...params, run } };
}

export function App({ backend }: { backend: Backend }): VNode {
  const route = complete(useRoute(), backend);
  const { view, params } = route;
  const { answer: runs, error } = useAnswer(backend, "runs", {}, { poll: !backend.report });
  const Page = PAGES.get(view);
  const subject = view === "scenario" ? params.scenario : params.id;
  const place = [view, params.run, subject, params.before, params.runs].join();
  const label = runs?.find(({ id }) => id === params.run)?.label;
  const run = params.run && runName({ runId: params.run, label });
  usePage(
    [place, params.page].join(),
    joined([joined([titleOf(view), subject], " "), run, "Doubleblind"]),
  );

  return (
    <SurroundingsContext.Provider value={{ backend, runs: runs ?? [] }}>
      <Masthead {...route} />
      <main key={place}>
        {error && <Problem>{error}</Problem>}
        {Page ? runs && <Page {...params} /> : <Problem>There is no such page.</Problem>}
      </main>
      {/* It must not take the focus, which is where the next step starts. */}
      <button
        type="button"
        class="button next-failure"
        onMouseDown={(event) => event.preventDefault()}
        onClick={nextFailure}
      >
        Next failure ↓
      </button>
      <footer>
        {SHORTCUTS.map(({ key, does }) => (
          <span key={key}>
            <kbd>{key}</kbd> {does}
          </span>
        ))}
      </footer>
    </SurroundingsContext.Provider>
  );
}
