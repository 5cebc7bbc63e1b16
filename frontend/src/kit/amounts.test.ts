import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { abbreviated, formatted, signed } from "./amounts";

const CASES = `
import json, random
from finsense.evidence.formatting import SIGNS, formatted
random.seed(1)
units = [*SIGNS, "CHF", "IDR", "%", "pp", "bp", "x", "points", "shares", "", "PKR/USD", "USD/oz"]
edges = [0, 1.005, 2.675, -0.00001, 999_995, 999_999_000, 99.999, 0.99999, 1e-13, 1e21]
drawn = lambda: round(random.uniform(-10, 10), random.randint(0, 6)) * 10 ** random.randint(-7, 14)
values = [*edges, *(drawn() for _ in range(150))]
print(json.dumps([[value, unit, formatted(value, unit)] for value in values for unit in units]))
`;

test("a card writes a number exactly as an answer does", () => {
  const printed = execFileSync("../.venv/bin/python", ["-c", CASES], { encoding: "utf8" });
  const cases: [number, string, string][] = JSON.parse(printed);
  expect(cases.length).toBeGreaterThan(4000);
  expect(cases.filter(([value, unit, text]) => formatted(value, unit) !== text)).toEqual([]);
}, 30_000);

test("a change has a sign, unless it rounds to nothing", () => {
  expect([1.5, -1.5, 1e-9].map((value) => signed(value, "%"))).toEqual([
    "+1.50%",
    "-1.50%",
    "0.00%",
  ]);
});

test.each([
  [100, "USD", "$100"],
  [2.5e9, "USD", "$2.5bn"],
  [3.05, "%", "3.05%"],
  [1000, "points", "1,000"],
])("an axis writes %d %s as %s", (value, unit, text) => {
  expect(abbreviated(value, unit)).toBe(text);
});
