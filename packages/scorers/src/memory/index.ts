import type { Check } from "../check.js";
import { abstention } from "./checks/abstention.js";
import { changeDetection } from "./checks/change-detection.js";
import { confidenceProgression } from "./checks/confidence-progression.js";
import { expiry } from "./checks/expiry.js";
import { factExtraction } from "./checks/fact-extraction.js";
import { forgetting } from "./checks/forgetting.js";
import { memoryDuplicates } from "./checks/memory-duplicates.js";
import { memoryPrecision } from "./checks/memory-precision.js";
import { memoryRelevance } from "./checks/memory-relevance.js";
import { probe } from "./checks/probe.js";
import { recall } from "./checks/recall.js";
import { relationshipMapping } from "./checks/relationship-mapping.js";
import { userIsolation } from "./checks/user-isolation.js";
import { inAnyLanguage } from "./other-languages.js";

/** The checks of a memory test, in the order of the report. */
export const memoryChecks: readonly Check[] = [
  factExtraction,
  relationshipMapping,
  confidenceProgression,
  changeDetection,
  memoryRelevance,
  memoryPrecision,
  memoryDuplicates,
  recall,
  probe,
  expiry,
  forgetting,
  abstention,
  userIsolation,
].map(inAnyLanguage);
