import type { Target } from "./target.js";

/** A target's methods, bound to it. Spread them to replace some: a class's own would be lost. */
export const bindTarget = (target: Target): Target =>
  ({
    send: target.send.bind(target),
    capabilities: target.capabilities?.bind(target),
    openUser: target.openUser?.bind(target),
    closeUser: target.closeUser?.bind(target),
    startSession: target.startSession?.bind(target),
    startAssessment: target.startAssessment?.bind(target),
    ingest: target.ingest?.bind(target),
    settle: target.settle?.bind(target),
    memory: target.memory?.bind(target),
    search: target.search?.bind(target),
    snapshot: target.snapshot?.bind(target),
    restore: target.restore?.bind(target),
    dispose: target.dispose?.bind(target),
  }) satisfies Record<keyof Target, unknown>;
