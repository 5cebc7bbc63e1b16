import { Link } from "wouter";
import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import { amountCell, type Table } from "@/kit/tables";
import { Odds } from "../Odds";
import { t } from "../strings";

export function exported({ forecast }: CardOf<"forecast">): Table {
  return {
    columns: [t.scenario, t.prior, t.chance],
    rows: forecast.scenarios.map(({ name, prior, chance }) => [
      name,
      amountCell(prior && 100 * prior, "%"),
      amountCell(100 * chance, "%"),
    ]),
  };
}

export default function ForecastCard({ card }: { card: CardOf<"forecast"> }) {
  const isKept = card.standing === "entered" || card.standing === "earlier_stands";
  return (
    <CardFrame card={card} table={() => exported(card)}>
      <Odds forecast={card.forecast} />
      <p className="forecast-standing">
        {isKept ? <Link href="/forecasts">{t[card.standing]}</Link> : t[card.standing]}
      </p>
    </CardFrame>
  );
}
