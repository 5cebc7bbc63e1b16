import { ArrowDown, ArrowUp } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { Amount } from "./Amount";
import { Button } from "./Button";
import { common } from "./common";
import { Text } from "./Text";
import { type Cell, isAmount, sortedRows, type Table } from "./tables";
import "./table.css";

const FIRST_ROWS = 100;

/** A click on a heading sorts, a second reverses, and a third restores the order given. */
export function DataTable({ table, label }: { table: Table; label: string }) {
  const [sort, setSort] = useState<{ column: number; descending: boolean }>();
  const [most, setMost] = useState(FIRST_ROWS);
  const rows = useMemo(
    () => (sort ? sortedRows(table.rows, sort.column, sort.descending) : table.rows),
    [table, sort],
  );
  // A column of blanks is one of missing amounts.
  const numeric = table.columns.map(
    (_, at) =>
      table.rows.some((row) => isAmount(row[at])) || table.rows.every((row) => row[at] === null),
  );

  useEffect(() => {
    const showAll = () => flushSync(() => setMost(Infinity));
    addEventListener("beforeprint", showAll);
    return () => removeEventListener("beforeprint", showAll);
  }, []);

  function sortBy(column: number) {
    const first = numeric[column] ?? false;
    if (sort?.column !== column) setSort({ column, descending: first });
    else setSort(sort.descending === first ? { column, descending: !first } : undefined);
  }

  return (
    <div className="table-scroll data-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {table.columns.map((name, at) => {
              const order = sort?.descending ? "descending" : "ascending";
              const Arrow = sort?.descending ? ArrowDown : ArrowUp;
              const sorted = sort?.column === at;
              if (!name) return <td key={at} />;
              return (
                <th key={at} data-numeric={numeric[at]} aria-sort={sorted ? order : undefined}>
                  <button type="button" onClick={() => sortBy(at)}>
                    <Text>{name}</Text>
                    {sorted && <Arrow />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, most).map((row, index) => (
            <tr key={index}>
              {row.map((cell, at) => (
                <td key={at} data-numeric={numeric[at]}>
                  <Value cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > most && (
        <Button look="quiet" onClick={() => setMost(Infinity)}>
          {common.showAllRows(rows.length)}
        </Button>
      )}
    </div>
  );
}

function Value({ cell }: { cell: Cell }) {
  if (cell === null) return <span className="muted">–</span>;
  return isAmount(cell) ? <Amount {...cell} /> : <Text>{cell}</Text>;
}
