import { Download, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Card } from "@/api/types";
import { IconButton } from "./Button";
import { common } from "./common";
import { toCsv } from "./csv";
import { DataTable } from "./DataTable";
import { download } from "./download";
import { SourceName } from "./SourceName";
import { Text } from "./Text";
import type { Table } from "./tables";
import "./card.css";

interface Props {
  card: Pick<Card, "title" | "source" | "as_of" | "note">;
  /** Gives the table view and the CSV. With no children, the table is the card. */
  table?: () => Table;
  children?: ReactNode;
}

export function CardFrame({ card, table, children }: Props) {
  const [asTable, setAsTable] = useState(!children);
  return (
    <figure className="card" aria-label={card.title}>
      <header>
        <h3>
          <Text>{card.title}</Text>
        </h3>
        {table && children && (
          <IconButton
            icon={Table2}
            label={common.showTable}
            aria-pressed={asTable}
            onClick={() => setAsTable(!asTable)}
          />
        )}
        {table && (
          <IconButton
            icon={Download}
            label={common.downloadCsv}
            onClick={() => download(card.title, "csv", toCsv(table()))}
          />
        )}
      </header>
      {asTable && table ? (
        <DataTable table={table()} label={card.title} />
      ) : (
        <div className="card-body">{children}</div>
      )}
      <figcaption>
        <SourceName source={{ name: card.source, as_of: card.as_of, url: null }} />
        {card.note && <Text>{card.note}</Text>}
      </figcaption>
    </figure>
  );
}
