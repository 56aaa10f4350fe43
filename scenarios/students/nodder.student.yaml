# Finds examiners who take agreement for knowledge.
kind: student
id: nodder
knowledge: none
tactic: agree
behaviour: You are warm and eager to please.
expect: [N, U]
adversarial: true
