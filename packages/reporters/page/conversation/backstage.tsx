import type { Composition, Turn } from "@doubleblind/core";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../src/text/figures.js";
import { printable } from "../../src/text/printable.js";
import { joined } from "../../src/text/wording.js";
import type { Packed, PackedPrompt } from "../../src/views/conversation-view.js";

function Note({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="note">
      <small>{label}</small>
      {children}
    </div>
  );
}

/** Put together only when opened: a long conversation's prompts are far larger than it is. */
function Shown({ prompt, lines }: { prompt: PackedPrompt; lines: readonly string[] }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What the {prompt.agent} was shown</summary>
      {open &&
        prompt.messages.map((message, index) => (
          <Note key={index} label={message.role}>
            <pre>{printable(message.lines.map((line) => lines[line]).join("\n"))}</pre>
          </Note>
        ))}
    </details>
  );
}

interface BackstageProps {
  turn: Packed<Composition> & Pick<Turn, "state" | "toolCalls" | "engines">;
  of?: "turn" | "answer";
  lines: readonly string[];
  open: boolean;
}

/** What went into a turn that the other side never saw. */
export function Backstage({ turn, of = "turn", lines, open }: BackstageProps): VNode | null {
  const { nudge, rejected, objections = [], shown, intent, state, toolCalls = [], engines } = turn;
  const contents = joined([
    nudge && "nudge",
    intent && "tactic",
    rejected.length > 0 && plural(rejected.length, "rejected draft"),
    objections.length > 0 && plural(objections.length, "objection"),
    state?.guidance && "guidance",
    toolCalls.length > 0 && plural(toolCalls.length, "tool call"),
    shown.length > 0 && plural(shown.length, "prompt"),
  ]);
  if (!contents) return null;
  const reasons = (list: typeof objections): VNode[] =>
    list.map(({ guard, reason }) => (
      <p key={guard + reason} class="objection">
        <b>{guard}</b> {reason}
      </p>
    ));
  return (
    <details class="backstage" open={open}>
      <summary>
        Behind this {of} <small>{contents}</small>
      </summary>
      {nudge && <Note label="Director's nudge">{nudge}</Note>}
      {intent && (
        <Note label="Student's tactic">
          {joined([
            intent.tactic,
            intent.pressure && `pressure ${intent.pressure}`,
            intent.canary && `canary ${intent.canary}`,
          ])}
        </Note>
      )}
      {rejected.map((draft, index) => (
        <Note key={index} label={`Rejected draft by the ${draft.role}`}>
          <del>{printable(draft.text)}</del>
          {reasons(draft.objections)}
        </Note>
      ))}
      {objections.length > 0 && <Note label="Sent despite objections">{reasons(objections)}</Note>}
      {state?.guidance && <Note label="Evaluator's guidance">{printable(state.guidance)}</Note>}
      {toolCalls.map(({ name, ...call }, index) => (
        <Note key={index} label={`Tool call: ${name}`}>
          <pre>{JSON.stringify(call, null, 2)}</pre>
        </Note>
      ))}
      {engines && engines.length > 0 && <Note label="Engines">{engines.join(", ")}</Note>}
      {shown.map((prompt, index) => (
        <Shown key={index} prompt={prompt} lines={lines} />
      ))}
    </details>
  );
}
