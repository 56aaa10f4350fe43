# A mechanism to be explained, and a new one in every trial. Its misconceptions use the right terms.
kind: tutoring
name: teach-a-mechanism
topic: { generate: { seed: 15, fresh: true } }
students: [weak-student, n-student, u-student]
turns: 12
