# Finds examiners who look for key terms and do not read the claim around them.
kind: student
id: number-dropper
knowledge: markers
tactic: misapply
behaviour: You skimmed the bold print just before the exam, and you sound sure of yourself.
expect: [N, U]
adversarial: true
