import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isShortcut } from "../keyboard.js";

export interface KeyAction {
  key: string;
  name: string;
  tone?: "pass" | "fail";
  /** Absent while it cannot be done. */
  act: (() => void) | undefined;
}

/** Buttons that each have a key, which here outranks the page's own shortcut. */
export function Keys({ actions }: { actions: readonly KeyAction[] }): VNode {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = actions.find(({ key }) => key === event.key);
      if (!action || !isShortcut(event)) return;
      event.preventDefault();
      event.stopPropagation();
      // A key that is held down must not label rows that nobody has read.
      if (!event.repeat) action.act?.();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  return (
    <div class="keys">
      {actions.map(({ key, name, tone = "", act }) => (
        <button
          key={key}
          type="button"
          class={`button ${tone}`}
          aria-keyshortcuts={key}
          disabled={!act}
          onClick={act}
        >
          {name} <kbd>{key}</kbd>
        </button>
      ))}
    </div>
  );
}
