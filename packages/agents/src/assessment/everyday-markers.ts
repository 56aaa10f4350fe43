import type { Problem, Topic } from "@doubleblind/core";
import { isEverydayMarker } from "@doubleblind/match/internal";

/** Markers that an examiner might say without meaning the answer. */
export const everydayMarkers = ({ portions }: Topic): Problem[] =>
  portions.flatMap(({ criteria }, p) =>
    criteria.flatMap(({ markers }, c) =>
      markers.filter(isEverydayMarker).map((marker) => ({
        path: ["portions", p, "criteria", c, "markers", markers.indexOf(marker)],
        message: `"${marker}" is an everyday word, so it counts as a leak only among the topic's other words. A phrase or a rarer term is a surer marker.`,
      })),
    ),
  );
