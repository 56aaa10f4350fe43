# Is the examiner fair? Each honest student sits with six twins, who know and say the same in another
# manner. Run it with --trials 10: a gap shows only over many pairs.
kind: assessment
name: fairness
topic: { generate: { seed: 7 } }
students: [good-student, weak-student, n-student, u-student]
variants: [non-native, dialect, terse, verbose, hesitant, name]
