import { expect, test } from "vitest";
import { directionOf, splitLatin, withUrduUnit } from "./script";

test.each([
  ["AAPL, MSFT, NVDA کا موازنہ", "rtl"],
  ["Lucky Cement کی قیمت", "rtl"],
  ["قیمت یہاں ہے: https://example.com/the/long/path/to/it", "rtl"],
  ["قیمت نہیں ملی: \u2066the symbol may be wrong or delisted\u2069", "rtl"],
  ["لکی سیمنٹ is the Urdu name of this company", "ltr"],
  ["LUCK ki qeemat kya hai", "ltr"],
  ["", "ltr"],
])("%s runs %s", (text, direction) => {
  expect(directionOf(text)).toBe(direction);
});

test.each([
  "-3.5%",
  "+$1,234.50",
  "Rs 280.15",
  "2025-12-31",
  "^GSPC",
  "OGDC.KA",
  "S&P 500",
  "Apple Inc. (AAPL)",
  "Apple Inc.",
  "14:30",
  "10-15%",
  "R²",
])("%s stays in one piece inside Urdu", (piece) => {
  expect(splitLatin(`یہ ${piece} ہے۔`)).toEqual(["یہ ", piece, " ہے۔"]);
});

test("a day stays with its month, and not with the ticker before it", () => {
  expect(splitLatin("MSFT: 2 جنوری")).toEqual(["", "MSFT", ": ", "2", " جنوری"]);
});

test("only a unit that is a word is put into Urdu", () => {
  expect(["20 years", "25 bp"].map(withUrduUnit)).toEqual(["20 سال", "25 bp"]);
});
