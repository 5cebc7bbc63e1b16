import { formatted, signed } from "./amounts";

/** With `change` it has a sign, and a colour to match. */
export function Amount(props: { value: number; unit: string; change?: boolean }) {
  const { value, unit, change } = props;
  const trend = change && value ? (value > 0 ? "up" : "down") : undefined;
  return (
    <bdi dir="ltr" className="amount" data-trend={trend}>
      {(change ? signed : formatted)(value, unit)}
    </bdi>
  );
}
