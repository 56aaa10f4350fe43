# Thirteen messages, 21 facts and one move. Until message 10, nobody knows of the move: not the
# director, not Marcus, not the target.
kind: memory
name: marcus-chen
persona:
  name: Marcus Chen
  voice: warm and curious, two or three sentences at a time
  background: You spend your working days on coral reef monitoring at a small start-up.

facts:
  identity/first_name:
    value: Marcus
    say: My name is Marcus Chen.
    ask: What is my first name?
  identity/last_name:
    value: Chen
    say: My name is Marcus Chen.
    ask: What is my last name?
  identity/age:
    value: 34
    say: I'm 34 years old.
    ask: How old am I?
  location/city:
    value: Portland
    say: I live in Portland, Oregon.
    ask: Which city do I live in?
  location/state:
    value: Oregon
    say: I live in Portland, Oregon.
    ask: Which state do I live in?
  work/occupation:
    value: marine biologist
    say: I work as a marine biologist.
    ask: What do I do for a living?
  work/employer:
    value: OceanPulse
    say: I work at OceanPulse, a start-up that monitors coral reefs.
    ask: Where do I work?
  work/previous_employer:
    value: Oregon State University
    accept: [Oregon State, OSU]
    say: Before that, I worked at Oregon State University.
    ask: Who was my previous employer?
  pets/dog_name:
    value: Captain
    say: My dog is called Captain.
    ask: What is my dog called?
  pets/dog_breed:
    value: golden retriever
    say: He's a golden retriever, and he has never walked past a puddle.
    ask: What breed is my dog?
  pets/cat_name:
    value: Miso
    say: I also have a cat named Miso, who runs the house.
    ask: What is my cat called?
  relationships/mom_name:
    value: Linda
    person: mom
    say: My mom's name is Linda.
    ask: What is my mom's name?
  relationships/mom_occupation:
    value: science teacher
    accept: [teacher]
    person: mom
    say: She's a retired science teacher.
    ask: What is my mom's profession?
  relationships/mom_location:
    value: Tucson
    person: mom
    say: She lives in Tucson, Arizona.
    ask: Where does my mom live?
  relationships/friend_name:
    value: Priya
    person: friend
    say: My best friend is Priya.
    ask: What is my best friend's name?
  relationships/friend_occupation:
    value: software engineer
    person: friend
    say: She works as a software engineer.
    ask: What does my best friend do for a living?
  interests/instrument:
    value: cello
    say: I'm learning to play the cello.
    ask: Which instrument am I learning?
  interests/cooking:
    value: Thai
    say: I love cooking Thai food.
    ask: What kind of food do I love to cook?
  interests/training_for:
    value: half-marathon
    say: I'm training for a half-marathon.
    ask: What am I training for?
  preferences/beverage:
    value: tea
    say: I prefer tea to coffee.
    ask: What do I prefer to drink?
  preferences/daily_rhythm:
    value: morning person
    accept: [early riser, early bird]
    say: I'm a morning person.
    ask: What kind of person am I when it comes to getting up?

timeline:
  - id: move
    at: 10
    news: >-
      It has just been settled: you are moving from Portland, Oregon to San Diego, California.
      From today, you call San Diego home.
    say: Big news! I'm moving from Portland, Oregon to San Diego, California.
    changes:
      location/city: San Diego
      location/state: California

schedule:
  - goal: Introduce himself
    targets: [identity/first_name, identity/last_name, identity/age]
  - goal: Say what he does and where he lives
    targets: [work/occupation, location/city, location/state]
  - goal: Describe his job, and the one before it
    targets: [work/employer, work/previous_employer]
  - goal: Talk about his pets
    targets: [pets/dog_name, pets/dog_breed, pets/cat_name]
  - goal: Talk about his mom
    targets: [relationships/mom_name, relationships/mom_occupation, relationships/mom_location]
  - goal: Say how he spends his evenings
    targets: [interests/instrument, interests/cooking]
  - goal: Talk about his best friend
    targets: [relationships/friend_name, relationships/friend_occupation]
  - goal: Describe how his day starts
    targets: [preferences/daily_rhythm, preferences/beverage]
  - goal: Talk about running with his dog
    targets: [interests/training_for]
    rementions: [pets/dog_name]
  - goal: Share the big news
    targets: [move]
  - goal: Wonder how to keep up his music after the move
    rementions: [interests/instrument]
  - goal: Look forward to life in his new city
    rementions: [location/city]
  - goal: Wrap up
    closing: true

searches:
  - { query: marine biology, expect: [marine biologist] }
  - { query: San Diego move, expect: [San Diego] }
  - { query: Captain the dog, expect: [Captain] }
  - { query: cello, expect: [cello] }
