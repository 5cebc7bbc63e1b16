import { useEffect, useState } from "react";
import type { Turn } from "./turn";

/** The newest turn at once, then one earlier turn a frame. A whole page would stall scrolling. */
export function useGradually(turns: Turn[]): Turn[] {
  const [from, setFrom] = useState(Infinity);
  const found = turns.findIndex((turn) => turn.asked.turn >= from);
  const start = found < 0 ? turns.length - 1 : found;
  const next = turns[Math.max(0, start - 1)]?.asked.turn;
  useEffect(() => {
    if (next === undefined) return;
    const frame = requestAnimationFrame(() => setFrom(next));
    return () => cancelAnimationFrame(frame);
  }, [next]);
  return turns.slice(start);
}
