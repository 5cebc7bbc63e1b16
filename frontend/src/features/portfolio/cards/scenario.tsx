import { useState } from "react";
import type { CardOf, Models } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { signed } from "@/kit/amounts";
import { CardFrame } from "@/kit/CardFrame";
import { Bars } from "@/kit/charts/Bars";
import { Text } from "@/kit/Text";
import { amountCell, type Table } from "@/kit/tables";
import { Assumptions } from "../Assumptions";
import { outcome } from "../outcome";
import { t } from "../strings";
import "../portfolio.css";

type Card = CardOf<"scenario">;

const MOST_DRAWN = 10;
const asked = (card: Card) => card.shocks.map(({ size }) => size);

export function exported(card: Card, sizes = asked(card)): Table {
  const { whole, holdings } = outcome(card, sizes);
  const { currency } = card;
  return {
    columns: [t.holding, t.effect, t.low, t.high, t.fit, ...(currency ? [t.amount] : [])],
    rows: [whole, ...holdings].map((one) => [
      one.name,
      ...[one.expected, one.low, one.high].map((percent) => amountCell(percent, "%")),
      amountCell(Number(one.r_squared.toFixed(2)), ""),
      ...(currency ? [amountCell(one.amount, currency)] : []),
    ]),
  };
}

export default function ScenarioCard({ card }: { card: Card }) {
  const [sizes, setSizes] = useState(asked(card));
  const { whole, holdings } = outcome(card, sizes);
  const drawn = holdings.slice(0, MOST_DRAWN);
  return (
    <CardFrame card={card} table={() => exported(card, sizes)}>
      <div className="what-if">
        <div>
          <output className="headline">
            <Amount value={whole.expected} unit="%" change />
            {card.currency && <Amount value={whole.amount} unit={card.currency} change />}
          </output>
          <p className="muted details">
            <span>
              {(card.horizon_days === 1 ? t.dayRange : t.monthRange)(card.range_percent)}{" "}
              <bdi dir="ltr">{`${signed(whole.low, "%")} … ${signed(whole.high, "%")}`}</bdi>
            </span>
            <span>
              {t.fit} {whole.r_squared.toFixed(2)}
            </span>
            <span>{t.covers(Math.round(card.covered))}</span>
          </p>
        </div>
        {card.shocks.map((shock, at) => (
          <Slider
            key={shock.name}
            shock={shock}
            size={sizes[at] ?? 0}
            onChange={(size) => setSizes(sizes.with(at, size))}
          />
        ))}
        {drawn.length > 1 && (
          <Bars
            label={t.effect}
            categories={drawn.map(({ name }) => name)}
            series={[{ name: t.effect, unit: "%", values: drawn.map((one) => one.expected) }]}
          />
        )}
        <Assumptions lines={card.assumptions} />
      </div>
    </CardFrame>
  );
}

function Slider(props: { shock: Models["Shock"]; size: number; onChange: (size: number) => void }) {
  const { name, unit, size: first } = props.shock;
  const [step, usual] = unit === "bp" ? [5, 100] : [1, 50];
  const reach = Math.max(usual, Math.ceil(Math.abs(first) / step) * step * 2);
  return (
    <label className="shock">
      <Text>{name}</Text>
      <input
        type="range"
        dir="ltr"
        min={unit === "%" ? Math.max(-reach, -100) : -reach}
        max={reach}
        step={step}
        value={props.size}
        aria-valuetext={signed(props.size, unit)}
        onChange={({ target }) => props.onChange(target.valueAsNumber)}
      />
      <bdi dir="ltr" className="amount">
        {signed(props.size, unit)}
      </bdi>
    </label>
  );
}
