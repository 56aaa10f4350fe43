import type { VNode } from "preact";
import { gradeLabel, ownReason } from "../../src/digest/outcome.js";
import { plural, points } from "../../src/text/figures.js";
import { clip } from "../../src/text/printable.js";
import { BLAMES, checkName, joined, VERDICTS } from "../../src/text/wording.js";
import type { ConversationEntry } from "../../src/views/run-views.js";
import { Ask, useLive } from "../answers.js";
import { Choice, Pager, Search } from "../parts/controls.js";
import { Finding } from "../parts/finding.js";
import { Card } from "../parts/layout.js";
import { Badge } from "../parts/outcome.js";
import { type Params, runOf, turnLink } from "../route.js";
import { stateWord } from "./progress.js";

function Entry({ entry }: { entry: ConversationEntry }): VNode {
  const { id, scenario, persona, trial, verdict, score, failed, failures } = entry;
  const { unfinished, messages, gates, hangsOnUnsure } = entry;
  const live = useLive(runOf(id));
  const reason = !unfinished && ownReason(entry, failures);
  return (
    <li>
      <a class="entry" href={turnLink(id)} data-stop={verdict}>
        {unfinished ? (
          <Badge of="unfinished" label={stateWord(unfinished, live)} />
        ) : (
          <Badge of={verdict} />
        )}
        <span>
          <strong>{persona}</strong>{" "}
          <small>{joined([scenario, trial > 1 && `trial ${trial}`])}</small>
        </span>
        <small>
          {joined([
            score.total > 0 && points(score),
            gradeLabel(entry),
            gates,
            hangsOnUnsure && "hangs on unsure rows",
            unfinished === "running" && `${plural(messages, "message")} so far`,
          ])}
        </small>
      </a>
      <div class="causes">
        {reason && <p class="reason">{clip(reason, 300)}</p>}
        {failed.map((check) => (
          <Finding key={checkName(check) + check.turn} check={check} conversation={id} brief />
        ))}
        {failures > failed.length && (
          <a class="more" href={turnLink(id)}>
            and {failures - failed.length} more
          </a>
        )}
      </div>
    </li>
  );
}

export function ConversationList({ entries }: { entries: ConversationEntry[] }): VNode {
  return (
    <ul class="entries">
      {entries.map((entry) => (
        <Entry key={entry.id} entry={entry} />
      ))}
    </ul>
  );
}

export function ConversationResults(params: Params): VNode {
  return (
    <Ask name="conversations" query={params}>
      {(page) => (
        <Card title={plural(page.total, "conversation")} aside="Worst first">
          <ConversationList entries={page.items} />
          <Pager {...page} />
        </Card>
      )}
    </Ask>
  );
}

export function ConversationsPage(params: Params): VNode {
  const { run, search, verdict, scenario, check, blame } = params;
  return (
    <>
      <h1>Conversations</h1>
      <div class="filters">
        <Search value={search} hint="Search names, trials, reasons and evidence" />
        <Choice
          name="verdict"
          any="Any verdict"
          options={[...VERDICTS, "unfinished"]}
          value={verdict}
        />
        <Ask name="scenarioNames" query={{ run }}>
          {(names) => (
            <Choice name="scenario" any="Any scenario" options={names} value={scenario} />
          )}
        </Ask>
        <Ask name="overview" query={{ run }}>
          {({ checks }) => (
            <Choice
              name="check"
              any="Any failed check"
              options={checks.filter(({ passed, total }) => passed < total).map(({ id }) => id)}
              value={check}
            />
          )}
        </Ask>
        <Choice
          name="blame"
          any="Any blame"
          options={Object.keys(BLAMES).filter((id) => id !== "not-said")}
          value={blame}
        />
      </div>
      <ConversationResults {...params} />
    </>
  );
}
