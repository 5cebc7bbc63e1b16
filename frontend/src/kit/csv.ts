import { type Cell, isAmount, type Table } from "./tables";

/** Numbers stay exact. A column's unit goes in its heading or, where units differ, beside it. */
export function toCsv({ columns, rows }: Table): string {
  const written = columns.flatMap((name, at) =>
    spread(
      name,
      rows.map((row) => row[at] ?? null),
    ),
  );
  const lines = Array.from({ length: rows.length + 1 }, (_, at) =>
    written.map((column) => field(column[at] ?? "")).join(","),
  );
  // Excel reads UTF-8 only after this mark.
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

function spread(name: string, cells: Cell[]): (string | number | null)[][] {
  const values = cells.map((cell) => (isAmount(cell) ? cell.value : cell));
  const [unit, ...others] = new Set(cells.filter(isAmount).map((cell) => cell.unit));
  if (!others.length) return [[unit ? `${name} (${unit})` : name, ...values]];
  return [
    [name, ...values],
    [`${name} unit`, ...cells.map((cell) => (isAmount(cell) ? cell.unit : null))],
  ];
}

/** A spreadsheet runs text that starts like a formula, and in some countries splits cells at ";". */
function field(value: string | number): string {
  if (typeof value === "number") return String(value);
  const inert = value.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
