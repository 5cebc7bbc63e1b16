import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import { TimeSeries } from "@/kit/charts/TimeSeries";
import { common } from "@/kit/common";
import { amountCell, type Table } from "@/kit/tables";
import { t } from "../strings";

/** Hundreds of rows would bury the answer, so an exported chat has each line's two ends. */
export function exported({ lines }: CardOf<"chart">): Table {
  return {
    columns: [t.name, t.from, t.first, t.to, t.last],
    rows: lines.map(({ name, unit, dates, values }) => [
      name,
      ...[0, -1].flatMap((end) => [dates.at(end) ?? null, amountCell(values.at(end), unit)]),
    ]),
  };
}

function everyPoint({ lines }: CardOf<"chart">): Table {
  const byDate = lines.map(
    ({ unit, dates, values }) => new Map(dates.map((on, at) => [on, amountCell(values[at], unit)])),
  );
  const newestFirst = [...new Set(lines.flatMap((line) => line.dates))].sort().reverse();
  return {
    columns: [common.date, ...lines.map((line) => line.name)],
    rows: newestFirst.map((date) => [date, ...byDate.map((cells) => cells.get(date) ?? null)]),
  };
}

export default function ChartCard({ card }: { card: CardOf<"chart"> }) {
  return (
    <CardFrame card={card} table={() => everyPoint(card)}>
      <TimeSeries label={card.title} lines={card.lines} rebased={card.rebased} />
    </CardFrame>
  );
}
