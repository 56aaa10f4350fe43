import type { CustomProbe, Fact } from "@doubleblind/core";

/** One message that only a dated life has, with the questions that it makes answerable. */
export interface Scene {
  goal: string;
  facts?: Record<string, Fact>;
  forgets?: string[];
  probes?: CustomProbe[];
}

/** Writes a scene, once it is known on which day it is told. */
export type SceneWriter = (day: number) => Scene;
