import { formatted, signed } from "./amounts";
import { language } from "./preferences";
import { hasUrdu, withUrduUnit } from "./script";
import { isolated } from "./Text";

/** With `change` it has a sign, and a colour to match. */
export function Amount(props: { value: number; unit: string; change?: boolean }) {
  const { value, unit, change } = props;
  const trend = change && value ? (value > 0 ? "up" : "down") : undefined;
  const english = (change ? signed : formatted)(value, unit);
  const text = language() === "ur" ? withUrduUnit(english) : english;
  return (
    <bdi dir={hasUrdu(text) ? "rtl" : "ltr"} className="amount" data-trend={trend}>
      {isolated(text)}
    </bdi>
  );
}
