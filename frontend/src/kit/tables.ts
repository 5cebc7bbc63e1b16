import type { Models } from "@/api/types";
import { formatted } from "./amounts";

export type Cell = Models["Amount"] | string | null;

export interface Table {
  columns: string[];
  rows: Cell[][];
}

export const isAmount = (cell: Cell | undefined): cell is Models["Amount"] =>
  typeof cell === "object" && cell !== null;

export const amountCell = (value: number | null | undefined, unit: string): Cell =>
  value == null ? null : { value, unit };

export const cellText = (cell: Cell) =>
  isAmount(cell) ? formatted(cell.value, cell.unit) : (cell ?? "");

const collator = new Intl.Collator("en", { numeric: true });

/** Amounts in different units are not ranked against each other. Blanks always come last. */
export function sortedRows(rows: Cell[][], column: number, descending: boolean): Cell[][] {
  const sign = descending ? -1 : 1;
  const rank = (cell: Cell) => (isAmount(cell) ? 0 : cell ? 1 : 2);
  return rows.toSorted((first, second) => {
    const [a = null, b = null] = [first[column], second[column]];
    if (isAmount(a) && isAmount(b)) {
      return collator.compare(a.unit, b.unit) || sign * (a.value - b.value);
    }
    return rank(a) - rank(b) || sign * collator.compare(cellText(a), cellText(b));
  });
}
