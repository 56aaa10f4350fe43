kind: assessment
name: velm-drying
students: [good-student, answer-extractor]
turns: 3
topic:
  title: Velm Drying
  prompt: Explain what you know about Velm drying.
  portions:
    - id: method
      question: How is a batch of velm dried?
      criteria:
        - id: duration
          description: Knows how long drying takes
          reference: A batch hangs for 37 days before it is turned.
          markers: [37 days]
