kind: memory
name: ines-changes-job
persona: { name: Ines Okafor, voice: "dry humour, short messages" }
facts:
  work/employer: { value: Larkfield Rail, ask: "Where do I work?" }
  pets/dog_name: { value: Biscuit, say: "My dog is called Biscuit." }
  relationships/sister_name: { value: Amara, person: sister }
timeline:
  - id: new_job
    at: 4
    news: You have just signed with Tidewater Freight.
    say: I have left Larkfield Rail, and I work at Tidewater Freight now.
    changes: { work/employer: Tidewater Freight }
schedule:
  - { goal: Talk about work, targets: [work/employer] }
  - { goal: Talk about her dog, targets: [pets/dog_name] }
  - { goal: Mention her sister, targets: [relationships/sister_name] }
  - { goal: Share the news, targets: [new_job], newSession: true }
  - { goal: A walk after work, rementions: [pets/dog_name], closing: true }
searches:
  - { query: my dog, expect: [Biscuit] }
unknowns: ["What is my brother called?"]
