import { Amount } from "../Amount";
import { formatted } from "../amounts";
import { Text } from "../Text";
import { colour } from "./Plot";

/** One series' value under the crosshair. */
export interface Reading {
  name: string;
  index: number;
  unit: string;
  value: number | null | undefined;
  change?: boolean;
  remark?: string;
}

export function spoken(place: string, readings: Reading[]): string {
  const values = readings.map(({ name, value, unit }) =>
    value == null ? `${name} –` : `${name} ${formatted(value, unit)}`,
  );
  return `${place}: ${values.join(", ")}`;
}

export function Legend({ place, readings }: { place: string; readings: Reading[] }) {
  return (
    <div className="legend">
      <ul>
        {readings.map(({ name, index, value, unit, change, remark }) => (
          <li key={index}>
            <i style={{ background: colour(index) }} />
            <Text className="muted">{name}</Text>
            <strong>{value == null ? "–" : <Amount {...{ value, unit, change }} />}</strong>
            {remark && <small className="muted">{remark}</small>}
          </li>
        ))}
      </ul>
      <Text className="muted">{place}</Text>
    </div>
  );
}
