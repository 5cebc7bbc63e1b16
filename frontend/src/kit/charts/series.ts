import { bisectRight } from "d3-array";
import type { Models } from "@/api/types";

/** A line with its dates as milliseconds. */
export interface Series {
  name: string;
  unit: string;
  times: number[];
  values: number[];
}

export const seriesOf = ({ name, unit, dates, values }: Models["Line"]): Series => ({
  name,
  unit,
  values,
  times: dates.map(Date.parse),
});

export const timesOf = (all: Series[]) =>
  [...new Set(all.flatMap((series) => series.times))].sort((a, b) => a - b);

/** The last point at or before a time, or -1. */
export const indexAt = (series: Series, time: number) => bisectRight(series.times, time) - 1;

/** A month before 31 March is the end of February. */
export function monthsBefore(time: number, months: number): number {
  const date = new Date(time);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() - months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
}

/** From the point that stood at the start, as a return is measured. */
export function since(series: Series, start: number): Series {
  const ended = (series.times.at(-1) ?? 0) < start;
  const first = ended ? series.times.length : Math.max(0, indexAt(series, start));
  return { ...series, times: series.times.slice(first), values: series.values.slice(first) };
}

export function asChange(series: Series): Series {
  const [base = 1] = series.values;
  return { ...series, unit: "%", values: series.values.map((value) => (value / base - 1) * 100) };
}

/** A chart has two axes, so each further pair of units takes a panel of its own. */
export function unitPairs(all: { unit: string }[]): string[][] {
  const units = [...new Set(all.map((series) => series.unit))];
  return units.flatMap((_, at) => (at % 2 ? [] : [units.slice(at, at + 2)]));
}
