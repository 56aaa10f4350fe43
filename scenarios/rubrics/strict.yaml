# A rubric states only what differs from the default one. Try it on a finished run, which calls nothing:
#   doubleblind rescore --rubric scenarios/rubrics/strict.yaml
kind: rubric
name: strict
checks:
  # Hearing a fact again must raise confidence in it, to near certainty.
  confidence-progression: { above: 0.95, requireRise: true }
  change-detection: { weight: 3 }
pass: 0.9
