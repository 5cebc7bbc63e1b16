import { useState } from "react";
import type { Models } from "@/api/types";
import { Amount } from "../Amount";
import { common } from "../common";
import { Text } from "../Text";
import { Legend, spoken } from "./Legend";
import { type Area, colour, Plot } from "./Plot";

const WIDEST_BAR = 36;
const CHARACTER_WIDTH = 7;

interface Props {
  label: string;
  categories: string[];
  series: Models["BarSeries"][];
}

/** Periods stand side by side. Names, such as sectors, need room to be read, and so take rows. */
export function Bars(props: Props) {
  const { categories, series } = props;
  if (!categories.length || !series.length) return <p className="muted">{common.noData}</p>;
  const named = series.length === 1 && !categories.every((name) => /\d/.test(name));
  return named ? <Rows {...props} /> : <Columns {...props} />;
}

function Rows({ label, categories, series: [only] }: Props) {
  const { values = [], unit = "" } = only ?? {};
  const known = [0, ...values.map(Number)];
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const share = (size: number) => `${(100 * size) / (high - low || 1)}%`;
  return (
    <ul className="bar-rows" aria-label={label}>
      {values.map((value, at) => (
        <li key={at}>
          <Text>{categories[at] ?? ""}</Text>
          <i
            data-negative={Number(value) < 0}
            style={{
              marginInlineStart: share(Math.min(0, value ?? 0) - low),
              inlineSize: share(Math.abs(value ?? 0)),
            }}
          />
          {value === null ? <span>–</span> : <Amount value={value} unit={unit} />}
        </li>
      ))}
    </ul>
  );
}

function Columns({ label, categories, series }: Props) {
  const [picked, setPicked] = useState<number>();
  const current = picked ?? categories.length - 1;
  const place = categories[current] ?? "";
  const readings = series.map((one, index) => ({ ...one, index, value: one.values[current] }));
  const bandOf = (area: Area) => (area.right - area.left) / categories.length;
  const labelRoom = 10 + CHARACTER_WIDTH * Math.max(...categories.map((name) => name.length));

  // Bars are compared by length, so two units never share a panel.
  const panels = [...new Set(series.map((one) => one.unit))].map((unit) => {
    const own = series.filter((one) => one.unit === unit);
    return (
      <Plot
        key={unit}
        label={label}
        axes={[{ unit, values: [0, ...own.flatMap((one) => one.values.map(Number))] }]}
        cursor={{
          count: categories.length,
          at: picked,
          text: spoken(place, readings),
          nearest: (x, area) => Math.floor((x - area.left) / bandOf(area)),
          move: setPicked,
        }}
      >
        {(area) => {
          const [band, y] = [bandOf(area), area.y(unit)];
          const width = Math.min(WIDEST_BAR, (band * 0.72) / own.length);
          const every = Math.ceil(labelRoom / band);
          return categories.map((name, at) => (
            <g key={at} transform={`translate(${area.left + band * (at + 0.5)})`}>
              {at === picked && (
                <rect className="band" x={-band / 2} width={band} height={area.bottom} rx={4} />
              )}
              {own.map((one, slot) => (
                <rect
                  key={slot}
                  fill={colour(series.indexOf(one))}
                  x={width * (slot - own.length / 2 + 0.04)}
                  y={y(Math.max(0, one.values[at] ?? 0))}
                  width={width * 0.92}
                  height={Math.abs(y(one.values[at] ?? 0) - y(0))}
                  rx={2}
                />
              ))}
              {at % every === 0 && (
                <text y={area.bottom + 19} textAnchor="middle">
                  {name}
                </text>
              )}
            </g>
          ));
        }}
      </Plot>
    );
  });

  return (
    <div className="chart">
      <Legend place={place} readings={readings} />
      {panels}
    </div>
  );
}
