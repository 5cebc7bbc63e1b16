// Repeats `ShockModel.outcome` in finsense/finance/shocks.py, so that a slider needs no request.
import { sum } from "d3-array";
import type { CardOf } from "@/api/types";

export function outcome(card: CardOf<"scenario">, sizes: number[]) {
  const weighted = (row: number[]) => sum(row, (factor, at) => factor * (sizes[at] ?? 0));
  const unusual = weighted(card.widening.map(weighted));
  const stretch = Math.min(Math.sqrt(1 + unusual), card.most_stretch);
  const range = (expected: number, noise: number, floor: number) => ({
    expected,
    low: Math.max(expected - noise * stretch, floor),
    high: expected + noise * stretch,
  });

  const holdings = card.holdings.map((holding) => {
    const expected = Math.max(weighted(holding.per_unit), -100);
    const amount = (holding.value * expected) / 100;
    return { ...holding, ...range(expected, holding.noise, -100), amount };
  });
  const amount = sum(holdings, (one) => one.amount);
  const percent = (money: number) => (money / card.whole.value) * 100;
  const hasShorts = holdings.some((one) => one.value < 0);
  const floor = hasShorts ? -Infinity : -percent(sum(holdings, (one) => one.value));
  const whole = { ...card.whole, ...range(percent(amount), card.whole.noise, floor), amount };
  return { whole, holdings: holdings.sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount)) };
}
