import { Plus, X } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { Button, IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { Field, Select } from "@/kit/fields";
import { CurrencyField, HoldingFields, isBlank, NO_HOLDING, NumberField } from "./HoldingFields";
import { type Account, useChange } from "./queries";
import { t } from "./strings";
import "./portfolio.css";

const FIRST_ROWS = 50;
const TAX_TYPES = ["taxable", "tax_deferred", "tax_free"] as const;

export const newAccount = (): Account => ({
  key: crypto.randomUUID(),
  name: t.newAccount,
  tax_type: null,
  file: null,
  file_id: null,
  as_of: null,
  saved: null,
  holdings: [NO_HOLDING],
  cash: {},
});

/** Rows that keep their identity while others come and go. */
function useRows<Row>(first: Row[]) {
  const [rows, setRows] = useState(first.map((row, id) => ({ id, row })));
  return {
    rows,
    add: (row: Row) => setRows([...rows, { id: (rows.at(-1)?.id ?? 0) + 1, row }]),
    remove: (id: number) => setRows(rows.filter((one) => one.id !== id)),
    change: (id: number, part: Partial<Row>) =>
      setRows(rows.map((one) => (one.id === id ? { id, row: { ...one.row, ...part } } : one))),
  };
}

/** Edits a stored account, or a new one, and saves it. */
export function AccountEditor({ account, onClose }: { account: Account; onClose: () => void }) {
  const [details, setDetails] = useState(account);
  const [most, setMost] = useState(FIRST_ROWS);
  const holdings = useRows(account.holdings);
  const cash = useRows<{ code: string | null; amount: number | null }>(
    Object.entries(account.cash).map(([code, amount]) => ({ code, amount })),
  );
  const { mutate, isPending, error } = useChange(() => {
    const body: Account = { ...details, cash: {} };
    body.holdings = holdings.rows.map(({ row }) => row).filter((row) => !isBlank(row));
    for (const { row } of cash.rows) {
      if (row.code && row.amount) body.cash[row.code] = (body.cash[row.code] ?? 0) + row.amount;
    }
    return bodyOf(api.PUT("/api/portfolio/accounts", { body }));
  }, onClose);

  function addHolding() {
    setMost(Infinity);
    holdings.add(NO_HOLDING);
  }

  const state = { onConfirm: mutate, onClose, busy: isPending, error };
  return (
    <Dialog title={t.editAccount} action={common.save} {...state}>
      <div className="account-editor">
        <div className="editor-row">
          <Field
            label={t.accountName}
            required
            maxLength={200}
            value={details.name}
            onChange={({ target }) => setDetails({ ...details, name: target.value })}
          />
          <Select
            label={t.taxType}
            value={details.tax_type ?? ""}
            options={[
              { value: "" as const, label: t.unknown },
              ...TAX_TYPES.map((value) => ({ value, label: t[value] })),
            ]}
            onChange={(type) => setDetails({ ...details, tax_type: type || null })}
          />
        </div>
        <p className="muted">{t.editorHint}</p>
        {holdings.rows.slice(0, most).map(({ id, row }, at) => (
          <fieldset key={id} className="editor-row" aria-label={t.row(at + 1)}>
            <HoldingFields holding={row} onChange={(part) => holdings.change(id, part)} />
            <IconButton icon={X} label={t.removeRow} onClick={() => holdings.remove(id)} />
          </fieldset>
        ))}
        {holdings.rows.length > most && (
          <Button look="quiet" onClick={() => setMost(Infinity)}>
            {common.showAllRows(holdings.rows.length)}
          </Button>
        )}
        {cash.rows.map(({ id, row }) => (
          <fieldset key={id} className="editor-row" aria-label={t.cash}>
            <NumberField
              label={t.cash}
              value={row.amount}
              onChange={(amount) => cash.change(id, { amount })}
            />
            <CurrencyField
              required
              value={row.code}
              onChange={(code) => cash.change(id, { code })}
            />
            <IconButton icon={X} label={t.removeRow} onClick={() => cash.remove(id)} />
          </fieldset>
        ))}
        <div className="editor-adders">
          <Button icon={Plus} onClick={addHolding}>
            {t.addHolding}
          </Button>
          <Button icon={Plus} onClick={() => cash.add({ code: null, amount: null })}>
            {t.addCash}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
