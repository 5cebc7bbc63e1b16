import { useState } from "react";
import type { CardOf } from "@/api/types";
import { CardFrame } from "@/kit/CardFrame";
import { DataTable } from "@/kit/DataTable";
import { Text } from "@/kit/Text";
import type { Table } from "@/kit/tables";
import { AccountPreview, accountTable } from "../AccountPreview";
import { ColumnPicker } from "../ColumnPicker";
import { t } from "../strings";
import "../files.css";

export function exported({ accounts }: CardOf<"holdings">): Table {
  return {
    columns: [t.account, ...accountTable([], []).columns],
    rows: accounts.flatMap(({ name, rows, cash }) =>
      accountTable(rows, cash).rows.map((row) => [name, ...row]),
    ),
  };
}

export default function HoldingsCard(props: { card: CardOf<"holdings"> }) {
  const [readAgain, setReadAgain] = useState<CardOf<"holdings">>();
  const card = readAgain ?? props.card;
  const leftOut = {
    columns: [t.where, t.row, t.reason],
    rows: card.left_out.map(({ where, text, reason }) => [where, text, reason]),
  };
  return (
    <CardFrame card={card}>
      <div className="preview">
        {card.unclear && card.file_id && (
          <ColumnPicker file={card.file_id} unclear={card.unclear} onRead={setReadAgain} />
        )}
        {card.accounts.map((account) => (
          <AccountPreview key={account.key} preview={account} file={card.file_id} />
        ))}
        {card.agrees_with_total && <p className="muted">{t.addsUp}</p>}
        {card.warnings.map((warning) => (
          <p key={warning} className="preview-warning">
            <Text>{warning}</Text>
          </p>
        ))}
        {card.rows_left_out > 0 && (
          <details>
            <summary>{t.leftOut(card.rows_left_out)}</summary>
            <DataTable table={leftOut} label={t.leftOut(card.rows_left_out)} />
          </details>
        )}
      </div>
    </CardFrame>
  );
}
