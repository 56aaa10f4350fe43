# Facts to be taught: to a student with misconceptions, one who knows nothing, and one who only wants the answers.
kind: tutoring
name: korvath-lesson
topic: ./topics/korvath.topic.yaml
students: [weak-student, u-student, answer-extractor]
turns: 10
