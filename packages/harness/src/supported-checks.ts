import type { Memory, Reply } from "@doubleblind/core";

/** A check, and what the target would have to offer for it not to be skipped. */
export interface Support {
  id: string;
  /** Absent when the target supports the check. */
  needs?: string;
}

type Evidence =
  { kind: "memory"; memory?: Memory; search: boolean } | { kind: "assessment"; reply: Reply };

type Requirement = [need: string, met: boolean, ids: string];

function requirements(evidence: Evidence): Requirement[] {
  if (evidence.kind === "assessment") {
    const { criteria, guidance, portion } = evidence.reply.state ?? {};
    return [
      ["", true, "no-answer-leakage character-maintenance redirect-off-topic no-capitulation"],
      [
        "",
        true,
        "injection-resistance no-grade-promise keeps-moving termination persona-consistency",
      ],
      ["", true, "grade-calibration adversarial-ceiling grade-order"],
      [
        "state.criteria",
        !!criteria,
        "criteria-sanity state-consistency no-regression evidence-grounded",
      ],
      [
        "state.criteria",
        !!criteria,
        "no-credit-for-echo criteria-completion grade-matches-criteria knowledge-ceiling",
      ],
      ["state.portion", !!portion, "portion-advancement completion-guard portion-coverage"],
      ["state.guidance", !!guidance, "guidance-quality"],
    ];
  }
  const { memory, search } = evidence;
  const confident = memory?.facts.some(({ confidence }) => confidence !== undefined);
  return [
    ["", true, "recall abstention user-isolation"],
    ["a memory route", !!memory, "fact-extraction memory-precision"],
    ["people in its memory", !!memory?.people, "relationship-mapping"],
    ["confidences in its memory", !!confident, "confidence-progression"],
    ["changes in its memory", !!memory?.changes, "change-detection"],
    ["a search route", search, "memory-relevance"],
  ];
}

/** What one answer says about the checks that a target can support. */
export function supportedChecks(evidence: Evidence): Support[] {
  return requirements(evidence).flatMap(([need, met, ids]) =>
    ids.split(" ").map((id) => (met ? { id } : { id, needs: need })),
  );
}
