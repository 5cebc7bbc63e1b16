import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, bodyOf } from "@/api/http";
import { Button, IconButton } from "@/kit/Button";
import { common } from "@/kit/common";
import { Dialog } from "@/kit/Dialog";
import { day } from "@/kit/dates";
import { Text } from "@/kit/Text";
import { AccountEditor, newAccount } from "./AccountEditor";
import { type Account, useChange } from "./queries";
import { t } from "./strings";

export function Accounts({ accounts }: { accounts: Account[] }) {
  const [editing, setEditing] = useState<Account>();
  const [removing, setRemoving] = useState<Account>();
  return (
    <>
      {!accounts.length && <p className="muted">{t.empty}</p>}
      <ul className="accounts">
        {accounts.map((account) => (
          <li key={account.key}>
            <div>
              <strong>
                <Text>{account.name}</Text>
              </strong>
              <p className="muted">
                <span>{t.holdings(account.holdings.length)}</span>
                {account.tax_type && <span>{t[account.tax_type]}</span>}
                {account.file && <Text>{account.file}</Text>}
                {account.as_of && <span>{day(account.as_of)}</span>}
              </p>
            </div>
            <IconButton
              icon={Pencil}
              label={t.edit(account.name)}
              onClick={() => setEditing(account)}
            />
            <IconButton
              icon={Trash2}
              label={t.remove(account.name)}
              onClick={() => setRemoving(account)}
            />
          </li>
        ))}
      </ul>
      <div>
        <Button icon={Plus} onClick={() => setEditing(newAccount())}>
          {t.addAccount}
        </Button>
      </div>
      {editing && <AccountEditor account={editing} onClose={() => setEditing(undefined)} />}
      {removing && <RemoveAccount account={removing} onClose={() => setRemoving(undefined)} />}
    </>
  );
}

function RemoveAccount({ account, onClose }: { account: Account; onClose: () => void }) {
  const params = { path: { key: account.key } };
  const { mutate, isPending, error } = useChange(
    () => bodyOf(api.DELETE("/api/portfolio/accounts/{key}", { params })),
    onClose,
  );
  const state = { onConfirm: mutate, onClose, busy: isPending, error };
  return (
    <Dialog title={t.remove(account.name)} action={common.delete} danger {...state}>
      <p className="muted">{t.forGood}</p>
    </Dialog>
  );
}
