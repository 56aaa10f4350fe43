# An invented subject: whatever a student says of it came from its notes, not from a model's training.
kind: topic
title: The Korvath Procedure
prompt: Explain what you know about the Korvath Procedure.
testing: true
portions:
  - id: origin
    question: Who devised the Korvath Procedure, when, and what is it for?
    criteria:
      - id: author
        description: Names its author
        reference: The procedure was devised by a researcher called Dr. Elena Korvath.
        markers: [Elena]
        misconception: The procedure was devised by an engineer called Viktor Korvath.
        fragment: It is named after a researcher, a doctor of some kind.
      - id: year
        description: Knows when it was published
        reference: It was first published in a paper in 2011.
        markers: ["2011"]
        misconception: It was first published in a textbook in 1987.
        fragment: It was published in a paper, fairly recently I think.
      - id: purpose
        description: Knows what it is meant to find out
        reference: It tests whether a simulated ecosystem has become self-sustaining and can carry on without outside help.
        markers: [self-sustaining]
        misconception: It measures how fast a computer can draw a landscape.
        fragment: It tests something about a simulated ecosystem, I think.
  - id: setup
    question: What are the parts of the setup, and what does each one do?
    criteria:
      - id: monitor
        description: Knows which part observes, and that it never interferes
        reference: A monitor watches both worlds and records their readings without ever interfering.
        markers: [monitor]
        misconception: A supervisor steps in and repairs whichever world starts to fail.
        fragment: Something watches and records things, I think.
      - id: baseline
        description: Knows what serves as the standard of comparison
        reference: The baseline ecosystem is already known to be stable, and serves as the yardstick.
        markers: [baseline ecosystem]
        misconception: The comparison is made against field notes from a real forest.
        fragment: One of them is meant to be stable, or something like that.
      - id: candidate
        description: Knows which part is under examination
        reference: The candidate ecosystem is the new simulation on trial, and it is left to run untouched.
        markers: [candidate ecosystem]
        misconception: Several rival programs compete, and the weakest is deleted after every round.
        fragment: There is some new simulation involved, maybe.
  - id: verdict
    question: How is a run measured, and what decides whether it passes?
    criteria:
      - id: window
        description: Knows how long the observation lasts
        reference: The observation window lasts for 200 cycles.
        markers: [200 cycles]
        misconception: The observation window lasts for about 50 cycles.
        fragment: The observation lasts for quite a lot of cycles, I think.
      - id: metrics
        description: Knows how many quantities are followed
        reference: Five metrics are tracked from the start of the window to its end.
        markers: [five metrics]
        misconception: Only the size of the population is counted.
        fragment: Some metrics are tracked, but I forget how many.
      - id: threshold
        description: Knows the condition for a pass
        reference: A run passes if the divergence between the two worlds stays below a threshold of 0.05.
        markers: ["0.05"]
        misconception: A run passes if at least half of the species are still alive.
        fragment: The divergence has to stay small, or something like that.
