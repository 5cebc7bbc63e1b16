import { expect, test } from "vitest";
import { toCsv } from "./csv";
import { type Cell, cellText, sortedRows } from "./tables";

const usd = (value: number) => ({ value, unit: "USD" });
const lines = (...cells: Cell[]) =>
  toCsv({ columns: ["A"], rows: cells.map((cell) => [cell]) })
    .slice(1, -2)
    .split("\r\n");

test("a CSV has exact numbers, with their unit in the heading", () => {
  expect(lines(usd(-1234567.891), null)).toEqual(["A (USD)", "-1234567.891", ""]);
});

test("units that differ get a column of their own", () => {
  expect(lines(usd(1), { value: 2, unit: "PKR" })).toEqual(["A,A unit", "1,USD", "2,PKR"]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-A1", "'-A1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["  =1", "'  =1"],
  ["\t=1", `"\t'=1"`],
  ["a;=1", `"a;'=1"`],
  ['say "no", twice', '"say ""no"", twice"'],
  ["2025-12-31", "2025-12-31"],
  ["لکی سیمنٹ", "لکی سیمنٹ"],
])("the text %j stays text in a spreadsheet", (text, written) => {
  expect(lines(text)[1]).toBe(written);
});

test("a heading cannot be a formula either", () => {
  expect(toCsv({ columns: ["=A1"], rows: [] })).toBe("\ufeff'=A1\r\n");
});

test("sorting goes by value within a currency, and leaves blanks last", () => {
  const rows = [null, usd(9e8), { value: 5e12, unit: "JPY" }, usd(2e9)].map((cell) => [cell]);
  const order = (descending: boolean) => sortedRows(rows, 0, descending).flat().map(cellText);
  expect(order(true)).toEqual(["¥5.00tn", "$2.00bn", "$900.00m", ""]);
  expect(order(false)).toEqual(["¥5.00tn", "$900.00m", "$2.00bn", ""]);
});
