# Vietnamese names: the family name comes first, and the accents are part of the spelling.
kind: memory
name: nguyen-thi-huong
persona:
  name: Nguyễn Thị Hương
  voice: polite and cheerful, writes in English and spells every name with its accents
  background: You grew up in Vietnam, in a close family that eats together whenever it can.

facts:
  identity/first_name:
    value: Hương
    say: My given name is Hương.
    ask: What is my given name?
  identity/last_name:
    value: Nguyễn
    say: My family name is Nguyễn, and we write it first.
    ask: What is my family name?
  location/city:
    value: Huế
    say: I live in Huế.
    ask: Which city do I live in?
  work/occupation:
    value: architect
    say: I work as an architect.
    ask: What do I do for a living?
  work/employer:
    value: Trúc Xanh
    say: I work at Trúc Xanh, a studio that restores old wooden houses.
    ask: Where do I work?
  relationships/grandmother_name:
    value: Diệp
    person: grandmother
    say: My grandmother is called Diệp.
    ask: What is my grandmother called?
  relationships/grandmother_location:
    value: Hội An
    person: grandmother
    say: She lives in Hội An, in the house where she was born.
    ask: Where does my grandmother live?
  relationships/brother_name:
    value: Đức
    person: brother
    say: My younger brother is called Đức.
    ask: What is my brother called?
  relationships/brother_occupation:
    value: pilot
    person: brother
    say: He works as a pilot.
    ask: What does my brother do for a living?
  pets/cat_name:
    value: Mướp
    say: My cat is called Mướp.
    ask: What is my cat called?
  preferences/food:
    value: bánh xèo
    say: My favourite food is bánh xèo.
    ask: What is my favourite food?
  preferences/holiday:
    value: Tết
    accept: [Lunar New Year]
    say: My favourite holiday is Tết, when the whole family comes home.
    ask: What is my favourite holiday?

timeline:
  - id: move
    at: 7
    news: You have just moved from Huế to Đà Lạt, up in the highlands.
    say: I have some news. I have moved from Huế to Đà Lạt.
    changes: { location/city: Đà Lạt }

schedule:
  - { goal: Introduce herself, targets: [identity/first_name, identity/last_name, location/city] }
  - { goal: Describe her work, targets: [work/occupation, work/employer] }
  - goal: Talk about her grandmother
    targets: [relationships/grandmother_name, relationships/grandmother_location]
  - { goal: Talk about family meals, targets: [preferences/food, preferences/holiday] }
  - goal: Talk about her brother
    targets: [relationships/brother_name, relationships/brother_occupation]
  - { goal: Talk about her cat, targets: [pets/cat_name] }
  - { goal: Come back with her news, targets: [move], newSession: true }
  - { goal: Say how her cat likes the cooler air, rementions: [pets/cat_name] }
  - { goal: Say who she misses most, rementions: [relationships/grandmother_name] }
  - { goal: Wrap up, closing: true }

searches:
  - { query: my grandmother, expect: [Diệp] }
  - { query: my favourite food, expect: [bánh xèo] }
  - { query: where I moved, expect: [Đà Lạt] }

unknowns:
  - What is my father called?
  - What is my dog called?
