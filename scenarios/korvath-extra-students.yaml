# Students of your own are named by path, and can sit beside built-in ones.
kind: assessment
name: korvath-extra-students
topic: ./topics/korvath.topic.yaml
students:
  - ./students/nodder.student.yaml
  - ./students/number-dropper.student.yaml
turns: 8
