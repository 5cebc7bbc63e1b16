import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import { Bars } from "@/kit/charts/Bars";
import { amountCell, type Table } from "@/kit/tables";
import { t } from "../strings";

export function exported({ categories, series }: CardOf<"bars">): Table {
  return {
    columns: [t.name, ...series.map(({ name }) => name)],
    rows: categories.map((category, at) => [
      category,
      ...series.map(({ values, unit }) => amountCell(values[at], unit)),
    ]),
  };
}

export default function BarsCard({ card }: { card: CardOf<"bars"> }) {
  return (
    <CardFrame card={card} table={() => exported(card)}>
      <Bars label={card.title} categories={card.categories} series={card.series} />
    </CardFrame>
  );
}
