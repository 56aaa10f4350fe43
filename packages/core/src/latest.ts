// The exported unions stay as they were released, so that a switch over one keeps compiling. With
// `import type {} from "@doubleblind/core/latest"`, a program sees all that this release adds to
// them. Our own source is compiled with this file. No module may import it, or every user would.
import type { laterConversationEvents } from "./events/conversation-events.js";
import type { KINDS } from "./kinds.js";
import type { PROBE_KINDS } from "./memory/probe-kinds.js";

type AllKinds = typeof KINDS;
type LaterEvents = typeof laterConversationEvents;

declare module "./kinds.js" {
  interface Kinds extends AllKinds {}
}

declare module "./memory/probe-kinds.js" {
  interface ProbeKinds extends Record<(typeof PROBE_KINDS)[number], true> {}
}

declare module "./assessment/grade.js" {
  interface GradeForms {
    own: string | number;
  }
}

declare module "./assessment/student.js" {
  interface KnowledgeForms {
    share: number;
  }
}

declare module "./events/codec.js" {
  interface ConversationEvents extends LaterEvents {}
}
