import type { Presentation } from "../kind.js";

export const transcript: Presentation = { speaker: "user", unrelated: true };
