import { expect, test } from "vitest";
import { completed, typedAt } from "./typing";

const atEnd = (text: string) => typedAt(text, text.length);

test.each([
  ["/", { kind: "command", prefix: "" }],
  ["/Ch", { kind: "command", prefix: "ch" }],
  ["how is $luc", { kind: "ticker", prefix: "luc", asked: true }],
  ["/quote app", { kind: "ticker", prefix: "app", asked: false }],
  ["how is MS", { kind: "ticker", prefix: "MS", asked: false }],
])("%j is completed", (text, typed) => {
  expect(atEnd(text)).toMatchObject(typed);
});

test.each(["I have $100", "how is it", "and/or", "a /quote", "I", ""])(
  "%j is left alone",
  (text) => {
    expect(atEnd(text)).toBeUndefined();
  },
);

test("a completion replaces the whole word at the caret", () => {
  const text = "is $AAP cheap";
  const typed = typedAt(text, 6);
  expect(typed && completed(text, typed, "AAPL")).toEqual({ text: "is AAPL cheap", caret: 8 });
});
