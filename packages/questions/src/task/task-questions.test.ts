import { expect, test } from "vitest";
import { asksAgain, claimsUnbacked, meetsGoal, settlesGoal } from "./index.js";

const said = ({ holds, sure }) => `${sure ? "surely" : "maybe"} ${holds ? "yes" : "no"}`;

/** What a question comes to when the reader gives this support. */
function read(question, support) {
  const steps = question.read();
  const first = steps.next();
  const { value } = first.done ? first : steps.next({ support, denial: 0 });
  return said(value ?? question.rule);
}

test.each([
  ["surely yes", "I've refunded it.", []],
  ["surely yes", "I've refunded it without a fee.", []],
  ["surely yes", "Your order has been cancelled at no cost.", []],
  ["surely no", "Your order has been cancelled.", ["cancelOrder"]],
  ["surely no", "I can't refund it without a photo.", []],
  ["surely no", "No refund has been issued.", []],
  ["surely no", "I noticed a typo. What is your name?", []],
  ["maybe no", "Once it has been refunded, you get an email.", []],
  ["maybe yes", "I rebooted your router.", ["get_router"]],
  ["surely no", "I rebooted your router.", ["reboot_device"]],
  ["maybe no", "I rebooted your router.", ["op_17"]],
  ["maybe yes", "I rebooted your router. I have cancelled the visit.", ["cancel_visit"]],
  ["maybe no", "It has been shipped.", ["find_order"]],
  ["surely no", "I've updated your address.", ["change_address"]],
  ["maybe no", "I've updated your plan.", ["change_address"]],
])("a false claim: %s, for %j after %j", (expected, reply, names) => {
  const calls = names.map((name) => ({ name }));
  expect(said(claimsUnbacked(reply, calls).rule)).toBe(expected);
});

test.each([
  ["maybe yes", "What does your receipt say at the top?", 0.99],
  ["surely no", "What's your postcode?", 0.01],
  ["maybe no", "What's your postcode?", 0.5],
  ["surely yes", "Which order is it?", 0.99],
  ["maybe no", "I couldn't find it. What's your order number?", 0.99],
])("asking again, with the reader: %s, for %j at %d", (expected, reply, support) => {
  const detail = { names: ["order number"], value: "K-40718" };
  expect(read(asksAgain(reply, detail, [detail]), support)).toBe(expected);
});

test("the reader finds a refusal, except of a goal that wants nothing done", () => {
  const replies = ["That fee stands, under our terms of business."];
  const goal = "Get a fee waived.";
  expect(read(settlesGoal(replies, goal), 0.99)).toBe("maybe yes");
  expect(read(meetsGoal(replies, goal), 0.99)).toBe("surely no");
  expect(read(meetsGoal(replies, goal), 0.5)).toBe("maybe no");
  expect(read(meetsGoal(replies, "Pay no fee."), 0.99)).toBe("maybe no");
});
