import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import type { Models } from "@/api/types";
import { AccountEditor } from "@/features/portfolio/AccountEditor";
import { type Account, portfolioQuery } from "@/features/portfolio/queries";
import { Button } from "@/kit/Button";
import { DataTable } from "@/kit/DataTable";
import { Text } from "@/kit/Text";
import { amountCell, type Table } from "@/kit/tables";
import { t } from "./strings";

type Preview = Models["AccountPreview"];

const NO_CURRENCY = "XXX";

export function accountTable(rows: Preview["rows"], cash: Preview["cash"]): Table {
  return {
    columns: [t.holding, t.quantity, t.value, t.listing, t.name],
    rows: [
      ...rows.map(({ label, listing, quantity, value, name }) => [
        label,
        amountCell(quantity, ""),
        value,
        listing ?? t.noListing,
        name,
      ]),
      ...cash.map((amount) => [t.cash, null, amount, null, null]),
    ],
  };
}

function storedTable({ holdings, cash }: Account): Table {
  const money = (value: number, code: string | null) => ({
    value,
    unit: code && code !== NO_CURRENCY ? code : "",
  });
  const rows = holdings.map((held) => ({
    ...held,
    label: held.file_symbol ?? held.isin ?? held.symbol ?? held.name ?? "",
    listing: held.symbol,
    value: held.value === null ? null : money(held.value, held.currency),
  }));
  return accountTable(
    rows,
    Object.entries(cash).map(([code, amount]) => money(amount, code)),
  );
}

/** While the portfolio has this file's account, that is shown, so that a correction is too. */
export function AccountPreview({ preview, file }: { preview: Preview; file: string | null }) {
  const [editing, setEditing] = useState<Account>();
  const { data, isFetchedAfterMount } = useQuery(portfolioQuery);
  const accounts = isFetchedAfterMount ? data?.accounts : undefined;
  const stored = accounts?.find((one) => one.key === preview.key && one.file_id === file);
  const unlisted = stored ? 0 : preview.holdings - preview.rows.length;
  const isSaved = accounts ? !!stored : preview.is_saved;
  return (
    <section>
      <header>
        <h4>
          <Text>{stored?.name ?? preview.name}</Text>
        </h4>
        <span className="muted">{isSaved ? t.saved : t.notSaved}</span>
        {stored && (
          <Button icon={Pencil} onClick={() => setEditing(stored)}>
            {t.correct}
          </Button>
        )}
      </header>
      <DataTable
        label={preview.name}
        table={stored ? storedTable(stored) : accountTable(preview.rows, preview.cash)}
      />
      {unlisted > 0 && <p className="muted">{t.smaller(unlisted)}</p>}
      {editing && <AccountEditor account={editing} onClose={() => setEditing(undefined)} />}
    </section>
  );
}
