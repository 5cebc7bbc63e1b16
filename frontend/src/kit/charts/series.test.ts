import { expect, test } from "vitest";
import { asChange, monthsBefore, seriesOf, since } from "./series";

const dates = ["2025-01-31", "2025-02-27", "2025-03-03", "2025-03-31"];
const series = seriesOf({ name: "A", unit: "USD", dates, values: [50, 100, 125, 150] });

test("a range is rebased on the close that stood at its start", () => {
  const start = monthsBefore(Date.parse("2025-03-31"), 1);
  expect(start).toBe(Date.parse("2025-02-28"));
  expect(asChange(since(series, start))).toMatchObject({ unit: "%", values: [0, 25, 50] });
});

test("a line that ended before the range is not drawn in it", () => {
  expect(since(series, Date.parse("2025-06-01")).values).toEqual([]);
});
