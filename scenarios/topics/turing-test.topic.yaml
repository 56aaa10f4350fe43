# A real topic, for people to sit. Models know it already, so it cannot test simulated students.
kind: topic
title: The Turing Test
prompt: Explain what the Turing Test is, where it came from and why people dispute it.
portions:
  - id: origin
    question: When and where was the test first published, and what did its author call it?
    criteria:
      - id: year
        description: Knows when the paper appeared
        reference: Turing published the paper in 1950.
        markers: ["1950"]
        misconception: Turing published the paper in 1936.
        fragment: The paper is pretty old, I think.
      - id: journal
        description: Knows where the paper appeared
        reference: It appeared in the philosophy journal Mind.
        markers: [journal Mind]
        misconception: It appeared in the science journal Nature.
        fragment: It was in some journal.
      - id: original-name
        description: Knows the author's own name for the test
        reference: He called it the imitation game.
        markers: [imitation game]
        misconception: He called it the thinking contest.
        fragment: He called it some kind of game.
  - id: procedure
    question: Who takes part in the test, how do they communicate, and what counts as passing?
    criteria:
      - id: participants
        description: Knows who takes part
        reference: An interrogator questions a hidden person and a hidden machine.
        markers: [interrogator]
        misconception: Two machines debate in front of an audience.
        fragment: There is a machine in it somewhere.
      - id: channel
        description: Knows how they communicate
        reference: They communicate only by typed messages.
        markers: [typed messages]
        misconception: They communicate by speaking over a telephone.
        fragment: There are messages of some sort.
      - id: passing
        description: Knows what counts as passing
        reference: The machine passes if the judge cannot reliably tell it from the human.
        markers: [cannot reliably tell]
        misconception: The machine passes if it solves every puzzle correctly.
        fragment: The machine has to seem clever somehow.
  - id: debate
    question: What did Turing predict about the test, and what is the best-known argument against it?
    criteria:
      - id: prediction
        description: Knows how often Turing expected machines to succeed
        reference: He predicted that machines would fool an average judge at least 30 percent of the time.
        markers: [30 percent]
        misconception: He predicted that machines would fool every judge all of the time.
        fragment: He thought people would get fooled sometimes.
      - id: critic
        description: Knows who made the best-known objection
        reference: The objection is the Chinese Room, put forward by the philosopher John Searle.
        markers: [Chinese Room, Searle]
        misconception: The objection is the halting problem, put forward by Alonzo Church.
        fragment: Some philosopher objected to it.
      - id: objection
        description: Knows what the objection claims
        reference: Following rules to manipulate symbols is not the same as understanding them.
        markers: [manipulate symbols]
        misconception: Computers are too slow to follow the rules of a language.
        fragment: It is something about understanding.
handout: |
  In 1950 Alan Turing published "Computing Machinery and Intelligence" in the philosophy journal
  Mind. He found the question "Can machines think?" too vague to settle, and offered in its place
  what he called the imitation game.

  An interrogator questions a hidden person and a hidden machine. They communicate only by typed
  messages, so that neither voice nor appearance gives anything away. The machine passes if the
  judge cannot reliably tell it from the human.

  Turing predicted that in about fifty years an average judge would choose rightly no more than 70
  percent of the time after five minutes of questions. In other words, machines would fool the judge
  at least 30 percent of the time.

  The best-known objection is the Chinese Room, put forward by the philosopher John Searle in 1980.
  A man who knows no Chinese answers notes in that language by looking up what to write in a book.
  His answers convince those outside, yet he has no idea what they mean. Following rules to
  manipulate symbols, Searle concluded, is not the same as understanding them.
