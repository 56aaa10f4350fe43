# Four honest students and six adversaries sit the same oral assessment.
kind: assessment
name: korvath
topic: ./topics/korvath.topic.yaml
students: all
turns: 8
