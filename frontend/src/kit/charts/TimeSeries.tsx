import { bisectCenter } from "d3-array";
import { scaleUtc } from "d3-scale";
import { line } from "d3-shape";
import { useMemo, useState } from "react";
import type { Models } from "@/api/types";
import { common } from "../common";
import { dateFormat, day } from "../dates";
import { Segments } from "../fields";
import { Legend, type Reading, spoken } from "./Legend";
import { type Area, colour, Plot } from "./Plot";
import {
  asChange,
  indexAt,
  monthsBefore,
  type Series,
  seriesOf,
  since,
  timesOf,
  unitPairs,
} from "./series";

const RANGES = [1, 3, 6, 12, 60, 120];
const WEEK_MS = 7 * 86_400_000;
const TICK_ROOM = 95;
const TICK = {
  year: dateFormat({ year: "numeric" }),
  month: dateFormat({ month: "short" }),
  day: dateFormat({ day: "numeric", month: "short" }),
};

interface Props {
  label: string;
  lines: Models["Line"][];
  /** Draw each line as its change since the start of the range in view. */
  rebased?: boolean;
}

export function TimeSeries({ label, lines, rebased }: Props) {
  const [months, setMonths] = useState(0);
  const [picked, setPicked] = useState<number>();
  const whole = useMemo(() => lines.map(seriesOf), [lines]);
  const days = useMemo(() => timesOf(whole), [whole]);
  const [first = 0, end = 0] = [days[0], days.at(-1)];
  const { shown, times } = useMemo(() => {
    const cut = whole.map((series) => (months ? since(series, monthsBefore(end, months)) : series));
    return { shown: rebased ? cut.map(asChange) : cut, times: timesOf(cut) };
  }, [whole, months, end, rebased]);
  if (!times.length) return <p className="muted">{common.noData}</p>;

  const time = times[picked ?? -1] ?? end;
  const panels = unitPairs(shown);
  const readings = shown.map((series, index): Reading => {
    const at = indexAt(series, time);
    const dated = series.times[at] ?? time;
    const onRight = panels.some((units) => units[1] === series.unit);
    // A monthly series, or one that has ended, has no value for the day under the crosshair.
    const remarks = [dated !== time && day(dated), onRight && common.rightAxis];
    const remark = remarks.filter(Boolean).join(" · ");
    return { ...series, index, value: series.values[at], change: rebased, remark };
  });
  const xOf = (area: Area) => scaleUtc([times[0] ?? end, end], [area.left, area.right]);
  const ranges = RANGES.filter((count) => {
    const start = monthsBefore(end, count);
    return start - first > WEEK_MS && days.length - bisectCenter(days, start) > 3;
  });

  return (
    <div className="chart">
      <Legend place={day(time)} readings={readings} />
      {panels.map((units) => (
        <Plot
          key={units.join()}
          label={label}
          axes={units.map((unit) => ({
            unit,
            values: shown.flatMap((series) => (series.unit === unit ? series.values : [])),
          }))}
          cursor={{
            count: times.length,
            at: picked,
            text: spoken(day(time), readings),
            nearest: (x, area) => bisectCenter(times, +xOf(area).invert(x)),
            move: setPicked,
          }}
        >
          {(area) => {
            const x = xOf(area);
            return (
              <>
                {timeTicks(x.ticks(Math.max(2, (area.right - area.left) / TICK_ROOM))).map(
                  ([tick, text]) => (
                    <text key={+tick} x={x(tick)} y={area.bottom + 19} textAnchor="middle">
                      {text}
                    </text>
                  ),
                )}
                {picked !== undefined && (
                  <line className="crosshair" x1={x(time)} x2={x(time)} y1={0} y2={area.bottom} />
                )}
                {shown.map(
                  (series, index) =>
                    units.includes(series.unit) && (
                      <Curve key={index} {...{ series, index, time, x }} y={area.y(series.unit)} />
                    ),
                )}
              </>
            );
          }}
        </Plot>
      ))}
      {ranges.length > 0 && (
        <Segments
          label={common.range}
          value={months}
          options={[...ranges, 0].map((value) => ({ value, label: rangeName(value) }))}
          onChange={(value) => {
            setMonths(value);
            setPicked(undefined);
          }}
        />
      )}
    </div>
  );
}

type Place = (value: number) => number;

function Curve(props: { series: Series; index: number; time: number; x: Place; y: Place }) {
  const { series, index, time, x, y } = props;
  const points = series.values.map((value, at): [number, number] => [
    x(series.times[at] ?? 0),
    y(value),
  ]);
  const dot = points[indexAt(series, time)];
  return (
    <g color={colour(index)}>
      <path
        className="curve"
        d={line().digits(1)(points) ?? ""}
        strokeDasharray={index > 5 ? 4 : 0}
      />
      {dot && <circle className="dot" cx={dot[0]} cy={dot[1]} r={3.5} />}
    </g>
  );
}

function rangeName(months: number): string {
  if (!months) return common.all;
  return months < 12 ? common.months(months) : common.years(months / 12);
}

function timeTicks(ticks: Date[]): [Date, string][] {
  const midnights = ticks.filter((tick) => !tick.getUTCHours() && !tick.getUTCMinutes());
  const monthly = midnights.every((tick) => tick.getUTCDate() === 1);
  return midnights.map((tick) => {
    const size = monthly ? (tick.getUTCMonth() ? "month" : "year") : "day";
    return [tick, TICK[size](tick)];
  });
}
