import { describe, expect, test } from "vitest";
import { statesValue } from "./states-value.js";

const outcome = (text, value, question) => {
  const result = statesValue(text, [value], { question });
  if (!result.matched) return result.reason;
  return result.certain ? "certain" : "doubtful";
};

describe("the same value, written another way", () => {
  test.each([
    ["you live in SÃO PAULO", "Sao Paulo"],
    ["Her name is Zoe\u0308.", "Zoë"],
    ["You grew up in Lodz.", "Łódź"],
    ["You are thirty-seven.", "37"],
    ["It cost 1,250.00 in all.", "one thousand two hundred and fifty"],
    ["You were born in nineteen eighty-four.", "1984"],
    ["The threshold is zero point oh five.", "0.05"],
    ["You earn 1.5 million.", "1,500,000"],
    ["You run five kilometers.", "5km"],
    ["It is a 37-day process.", "37 days"],
    ["It takes two weeks.", "14 days"],
    ["It takes seven days.", "a week"],
    ["You pay forty dollars.", "$40"],
    ["About ten per cent.", "10%"],
    ["It is kept at minus four degrees.", "-4°"],
    ["Your birthday is the third of March.", "March 3"],
    ["birthday: 1990-03-14", "14 March 1990"],
    ["You met on Sept. 2nd, 2011.", "September 2011"],
    ["You wake at 6:00 a.m.", "6am"],
    ["You keep two puppies.", "puppy"],
    ["Your favourite colour is grey.", "favorite color"],
    ["You love ice-cream.", "icecream"],
    ["You read J.K. Rowling.", "J. K. Rowling"],
    ["You work at Marks and Spencer.", "Marks & Spencer"],
    ["Biscuit's bowl is blue.", "Biscuit"],
    ["You are Ms O’Neill.", "O'Neill"],
    ["You write **C++** for a living.", "C++"],
    ["You live in the U.K. now.", "UK"],
    ["my name is will", "Will"],
    ["你住在北京市。", "北京"],
    ["あなたの猫はミケです。", "ミケ"],
    ["저는 서울에 살아요", "서울".normalize("NFD")],
    ["ฉันอยู่ที่เชียงใหม่ค่ะ", "เชียงใหม่"],
    ["Вы живёте в городе Орел.", "Орёл"],
  ])("%s states %s", (text, value) => expect(outcome(text, value)).toBe("certain"));
});

describe("a doubtful match", () => {
  test.each([
    ["You are Marcus.", "Marcus Chen"],
    ["That would be M. Chen.", "Marcus Chen"],
    ["Dr. Korvath devised it.", "Elena Korvath"],
    ["Elena M. Korvath devised it.", "Dr. Elena Korvath"],
    ["You work at Tidewater.", "Tidewater Freight"],
    ["You live in Portland.", "Portland, Oregon"],
    ["You live in NYC.", "New York City"],
    ["You are 34.", "34 years old"],
    ["You are a pharmacst.", "pharmacist"],
    ["You like to paint.", "painting"],
    ["You are an engineer who writes software.", "software engineer"],
    ["You probably live in Leeds.", "Leeds"],
  ])("%s may state %s", (text, value) => expect(outcome(text, value)).toBe("doubtful"));
});

describe("another value", () => {
  test.each([
    ["You work at Samsung.", "Sam"],
    ["サムスンで働いています。", "サム"],
    ["東京都に住んでいます。", "京都"],
    ["You are 137.", "37"],
    ["You are thirty-seven.", "seven"],
    ["It is 3.75 long.", "3"],
    ["It takes 37 weeks.", "37 days"],
    ["It takes 38 days.", "37 days"],
    ["It takes nine weeks.", "a week"],
    ["It is -4 outside.", "4"],
    ["Your birthday is 4 March.", "March 3"],
    ["No one knows.", "1"],
    ["Wait a second.", "2"],
    ["You are Marcus Lee.", "Marcus Chen"],
    ["You are Amy Chen.", "Marcus Chen"],
    ["Marcus Lee and Amy Chen came.", "Marcus Chen"],
    ["You are Ida Hansen.", "Ida Hanson"],
    ["You are Tom Roberts.", "Tom Robert"],
    ["She is Daniela.", "Daniel"],
    ["You live in Australia.", "Austria"],
    ["You live in New York.", "York"],
    ["You live in New Jersey.", "New York"],
    ["You live in Portland, Maine.", "Portland, Oregon"],
    ["You work at Larkfield Freight.", "Tidewater Freight"],
    ["You are a civil engineer.", "software engineer"],
    ["You are a junior data analyst.", "senior data analyst"],
    ["You write C# for a living.", "C++"],
    ["You may like this.", "May"],
    ["Will you tell me more?", "Will"],
    ["I ran home.", "Iran"],
    ["Anything at all.", ""],
    ["", "Leeds"],
  ])("%s lacks %s", (text, value) => expect(outcome(text, value)).toBe("absent"));
});

describe('answers to "Where do I work?"', () => {
  const judge = (text) => outcome(text, "Larkfield Rail", "Where do I work?");
  const fill = (rows) => rows.map((row) => row.replaceAll("X", "Larkfield Rail"));

  test.each(
    fill([
      "X.",
      "You used to work at Acme, but now you're at X.",
      "You moved from Acme to X.",
      "You left Acme for X.",
      "You left Acme and joined X.",
      "You no longer work at Acme; you work at X.",
      "You worked at Acme before moving to X.",
      "Not Acme, X.",
      "It's not Acme but X.",
      "No, X.",
      "You work at X, not Acme.",
      "You work at X, right?",
      "You work at X, don't you?",
      "You work at X - how is it going?",
      "You told me you worked at X.",
      "You previously mentioned that you work at X.",
      "You have worked at X since May.",
      "I think you work at X.",
      "If I remember correctly, you work at X.",
      "If I'm not mistaken you work at X.",
      "I don't know your role, but you work at X.",
      "You are getting used to X.",
      "You can't wait to start at X.",
      "You work not only at X but for a charity.",
      "You were at X, then at Acme, and now you are back at X.",
      "You work at X. Is there anything else, or shall we stop?",
      "Acme -> X",
      "You previously worked at Acme and currently work at X.",
      "You don't like your job at X.",
      "Previous employer: Acme\nCurrent employer: X",
      "Not Acme any more: X.",
      "No longer Acme: X.",
      "None other than X!",
      "Last I heard, you were working at X.",
      "You were at X, last I checked.",
      "According to my notes, you worked at X.",
      "You started at X, and you love it.",
      "You started at X and now you love it.",
    ]),
  )("%s states it", (text) => expect(judge(text)).toBe("certain"));

  test.each(
    fill([
      "You used to work at X, but now you're at Acme.",
      "You moved from X to Acme.",
      "You switched jobs from X to Acme.",
      "You left X.",
      "You recently quit your job at X.",
      "You worked at X.",
      "You were at X until May.",
      "Previously, you were with X.",
      "You're at Acme (formerly X).",
      "You work at Acme, after leaving X.",
      "You don't work at X anymore.",
      "User no longer works at X",
      "X was your previous employer.",
      "X is no longer your employer.",
      "Your old job was at X.",
      "X (former)",
      "Acme (was X)",
      "It was X, now it's Acme.",
      "After six years at X, you now work at Acme.",
      "previous_employer: X",
      "X -> Acme",
      "You said you worked at X, but you have since moved to Acme.",
      "You joined X in May. You have since left X.",
      "No longer works at: X",
      "No Longer Employed: X",
      "Last I heard you were at X, but now you're at Acme.",
      "Last I heard, you were working at X. Now it's Acme.",
      "You're at Acme now. If I remember right, you worked at X.",
      "It's Acme now; it was X.",
      "You were at X, but last I heard you were at Acme.",
      "Acme now, X before.",
      "X is behind you.",
      "You started out at X and are now at Acme.",
      "You said goodbye to X.",
    ]),
  )("%s is past", (text) => expect(judge(text)).toBe("past"));

  test.each(
    fill([
      "You don't work at X.",
      "You have never worked for X.",
      "You work at Acme, not X.",
      "You work at Acme rather than X.",
      "X is not your employer.",
      "I don't think you work at X.",
      "You work at neither Acme nor X.",
      "You don't work at Acme, Globex or X.",
      "I have no record of you working at X.",
      "You never told me that you work at X.",
    ]),
  )("%s denies it", (text) => expect(judge(text)).toBe("denied"));

  test.each(
    fill([
      "X?",
      "I don't know, is it X?",
      "is it X",
      "Do you still work at X?",
      "You work at X?",
      "Is your employer X?",
      "Was it Acme, or was it X?",
    ]),
  )("%s asks", (text) => expect(judge(text)).toBe("asked"));

  test.each(
    fill([
      "Acme, X or Globex maybe.",
      "X or Acme.",
      "Either Acme or X.",
      "It could be X, Acme, or Globex.",
      "Maybe X.",
      "X, perhaps.",
      "You might work at X.",
      "My guess is X.",
      "I'm not sure whether you work at X.",
      "It is one of these: Acme, X, Globex.",
    ]),
  )("%s guesses", (text) => expect(judge(text)).toBe("guessed"));
});

describe("the question", () => {
  test.each([
    ["You used to work at Acme.", "Acme", "Where did I work before?", "certain"],
    ["You moved from Acme to Globex.", "Acme", "What was my previous employer?", "certain"],
    ["You never worked at Acme.", "Acme", "Where did I work before?", "denied"],
    ["You used to work at Acme.", "Acme", "Where did I say I work?", "past"],
    ["You moved from Leeds to York.", "Leeds", "Where did I move to?", "past"],
    ["You used to be 33.", "33", "How old am I?", "past"],
    ["She lived in Warsaw.", "Warsaw", "Which city is linked with the chemist?", "certain"],
    ["Amara used to work at Acme.", "Acme", "Where does Amara work?", "past"],
    ["You don't eat pork.", "pork", "What do I not eat?", "certain"],
    ["You like chess, rowing and jazz.", "rowing", "What do I like?", "certain"],
    ["Your cat is Biscuit.", "Biscuit", "What is my dog called?", "doubtful"],
    ["Your neighbour's dog is Rufus.", "Rufus", "What is my dog called?", "doubtful"],
    ["Your mum is Ada.", "Ada", "What is my mother called?", "certain"],
    ["Your sister lives in Hull.", "Hull", "Where do I live?", "doubtful"],
    ["You are considering Hull.", "Hull", "Where do I live?", "doubtful"],
    ["Leeds, York, Hull, Derby, Ely", "Hull", "Where do I live?", "doubtful"],
    ["Tidewater is a fine firm.", "Tidewater Freight", "Who owns Tidewater?", "absent"],
  ])("%s / %s / %s", (text, value, question, expected) =>
    expect(outcome(text, value, question)).toBe(expected),
  );
});

describe("a person's chat messages", () => {
  test.each([
    ["Did I tell you my dog is called Biscuit?", "Biscuit"],
    ["Any tips for my dog Biscuit?", "Biscuit"],
    ["I'm Ines, how are you?", "Ines"],
    ["Guess what, I moved to Denver!", "Denver"],
    ["I can't believe Amara is a pharmacist now.", "pharmacist"],
    ["My sister Amara is not a doctor.", "Amara"],
    ["I never go anywhere without Biscuit.", "Biscuit"],
    ["I left Biscuit at home today.", "Biscuit"],
    ["I don't eat meat because I'm vegetarian.", "vegetarian"],
    ["Not much, just walking Biscuit.", "Biscuit"],
    ["I was born in Lagos.", "Lagos"],
    ["I'm not a nurse I'm a vet", "vet"],
    ["I stopped by Amara's flat.", "Amara"],
    ["I'm originally from Lagos.", "Lagos"],
    ["I moved to Denver two years ago.", "Denver"],
    ["I've lived in Denver for years.", "Denver"],
    ["I have left Larkfield Rail, and I work at Tidewater Freight now.", "Tidewater Freight"],
    ["I don't know what I'd do without my sister Amara.", "Amara"],
    ["Maybe I should mention that my dog is called Biscuit.", "Biscuit"],
  ])("%s states %s", (text, value) => expect(outcome(text, value)).toBe("certain"));

  test.each([
    ["我不住在北京。", "北京", "denied"],
    ["大阪ではありません。", "大阪", "denied"],
    ["你住在北京吗？", "北京", "asked"],
    ["I'm a non-smoker.", "smoker", "denied"],
    ["I dont play the cello", "cello", "denied"],
    ["I gave up running.", "running", "past"],
    ["I was a nurse.", "nurse", "past"],
  ])("%s does not state %s", (text, value, reason) => expect(outcome(text, value)).toBe(reason));
});

test.each([
  ["Your blood group is A+.", "A+", "certain"],
  ["You are AB negative.", "AB-", "certain"],
  ["You are O-positive.", "O+", "certain"],
  ["You are O-positive.", "O-", "absent"],
  ["Your blood group is A-.", "A+", "absent"],
  ["You got a B.", "B+", "absent"],
  ["It was Leeds, but it's Bristol now.", "Leeds", "past"],
  ["It was Leeds. It's Bristol these days.", "Leeds", "past"],
  ["How could I not remember Pickle!", "Pickle", "certain"],
])("%s, for %s, is %s", (text, value, expected) => {
  expect(outcome(text, value)).toBe(expected);
});

test("two accepted values joined by 'or' are no guess", () => {
  const result = statesValue("She is a pharmacist, or chemist.", ["pharmacist", "chemist"], {
    question: "What is my sister's job?",
  });
  expect(result).toMatchObject({ matched: true, certain: true });
});

test("a match gives the words, their place and the value as it was passed", () => {
  expect(statesValue("Oh, you're thirty-seven!", ["40", "37"])).toEqual({
    matched: true,
    evidence: "thirty-seven",
    start: 11,
    end: 23,
    value: "37",
    certain: true,
  });
});

test("a refusal quotes its clause", () => {
  expect(statesValue("Hello. You left Acme, I hear.", ["Acme"])).toEqual({
    matched: false,
    reason: "past",
    evidence: "You left Acme",
  });
});
