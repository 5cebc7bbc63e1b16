import { useState } from "react";
import type { Models } from "@/api/types";
import { Legend, spoken } from "@/kit/charts/Legend";
import { type Area, colour, Plot } from "@/kit/charts/Plot";
import { t } from "./strings";

const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** How often scenarios happened, against the chance that they were given. */
export function Calibration({ bins }: { bins: Models["Bin"][] }) {
  const [picked, setPicked] = useState<number>();
  const bin = bins[picked ?? bins.length - 1];
  if (!bin) return null;
  const place = t.scenarios(bin.count);
  const readings = [
    { name: t.chance, index: 5, unit: "%", value: 100 * bin.forecast },
    { name: t.happened, index: 0, unit: "%", value: 100 * bin.happened },
  ];
  const x = (chance: number, { left, right }: Area) => left + chance * (right - left - 10);
  const nearest = (to: number, area: Area) => {
    const distances = bins.map(({ forecast }) => Math.abs(x(forecast, area) - to));
    return distances.indexOf(Math.min(...distances));
  };
  const most = Math.max(...bins.map(({ count }) => count));
  const cursor = { count: bins.length, at: picked, text: spoken(place, readings), nearest };

  return (
    <div className="chart">
      <Legend place={place} readings={readings} />
      <Plot
        label={t.calibration}
        axes={[{ unit: "%", values: [0, 100] }]}
        cursor={{ ...cursor, move: setPicked }}
      >
        {(area) => {
          const y = (share: number) => area.y("%")(100 * share);
          return (
            <g color={colour(0)}>
              <line className="crosshair" x1={x(0, area)} y1={y(0)} x2={x(1, area)} y2={y(1)} />
              {TICKS.map((tick) => (
                <text key={tick} x={x(tick, area)} y={area.bottom + 22} textAnchor="middle">
                  {100 * tick}%
                </text>
              ))}
              {bins.map((one) => (
                <circle
                  key={one.low}
                  className="dot"
                  cx={x(one.forecast, area)}
                  cy={y(one.happened)}
                  r={3 + 5 * Math.sqrt(one.count / most)}
                  opacity={one === bin ? 1 : 0.6}
                />
              ))}
            </g>
          );
        }}
      </Plot>
    </div>
  );
}
