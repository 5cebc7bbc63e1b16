import { scaleLinear } from "d3-scale";
import { area as areaShape, line } from "d3-shape";
import { useState } from "react";
import type { CardOf } from "@/api/types";
import { Amount } from "@/kit/Amount";
import { CardFrame } from "@/kit/CardFrame";
import { spoken } from "@/kit/charts/Legend";
import { type Area, colour, Plot } from "@/kit/charts/Plot";
import { amountCell, type Table } from "@/kit/tables";
import { Assumptions } from "../Assumptions";
import { t } from "../strings";
import "../portfolio.css";

type Card = CardOf<"goal">;

export function exported({ fan, percentiles, currency }: Card): Table {
  return {
    columns: [t.yearColumn, ...percentiles.map(t.percentile)],
    rows: (fan[0] ?? []).map((_, year) => [
      String(year),
      ...fan.map((path) => amountCell(path[year], currency)),
    ]),
  };
}

export default function GoalCard({ card }: { card: Card }) {
  return (
    <CardFrame card={card} table={() => exported(card)}>
      <div className="what-if">
        {card.chance !== null && (
          <p className="details">
            <span className="headline">{Math.round(card.chance)}%</span>
            <span className="muted">{card.target ? t.chanceOfTarget : t.chanceOfLasting}</span>
            {card.target && <Amount value={card.target} unit={card.currency} />}
          </p>
        )}
        <Fan card={card} />
        <Assumptions lines={card.assumptions} />
      </div>
    </CardFrame>
  );
}

function Fan({ card: { fan, currency: unit, target, title } }: { card: Card }) {
  const [picked, setPicked] = useState<number>();
  const [lowest = [], lower = [], middle = [], higher = [], highest = []] = fan;
  const years = middle.length - 1;
  const year = picked ?? years;
  const readings = [
    { name: t.poor, value: lowest[year] },
    { name: t.typical, value: middle[year] },
    { name: t.good, value: highest[year] },
  ].map((reading, index) => ({ ...reading, index, unit }));
  const across = (area: Area) => scaleLinear([0, years], [area.left, area.right]);

  function draw(area: Area) {
    const [x, y] = [across(area), area.y(unit)];
    const band = (bottom: number[], top: number[]) =>
      areaShape<number>(
        (_, at) => x(at),
        y,
        (_, at) => y(top[at] ?? 0),
      )(bottom) ?? "";
    const ticks = x.ticks(6).filter(Number.isInteger);
    return (
      <g color={colour(0)}>
        <path className="fan-band" d={band(lowest, highest)} />
        <path className="fan-band" d={band(lower, higher)} />
        <path className="curve" d={line<number>((_, at) => x(at), y)(middle) ?? ""} />
        {target && <path className="fan-target" d={`M${area.left} ${y(target)}H${area.right}`} />}
        {picked !== undefined && (
          <path className="crosshair" d={`M${x(picked)} ${area.top}V${area.bottom}`} />
        )}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={area.bottom + 19} textAnchor="middle">
            {tick}
          </text>
        ))}
      </g>
    );
  }

  return (
    <div className="chart">
      <p className="details">
        <span className="muted">{t.year(year)}</span>
        {readings.map(({ name, value = 0 }) => (
          <span key={name}>
            <span className="muted">{name}</span> <Amount value={value} unit={unit} />
          </span>
        ))}
      </p>
      <Plot
        label={title}
        axes={[{ unit, values: [0, target ?? 0, ...highest] }]}
        cursor={{
          count: years + 1,
          at: picked,
          text: spoken(t.year(year), readings),
          nearest: (x, area) => Math.round(across(area).invert(x)),
          move: setPicked,
        }}
      >
        {draw}
      </Plot>
    </div>
  );
}
