import { useState } from "react";
import type { CardOf, Models } from "@/api/types";
import { runTool, useChange } from "@/features/portfolio/queries";
import { Button } from "@/kit/Button";
import { DataTable } from "@/kit/DataTable";
import { Select } from "@/kit/fields";
import { Problem } from "@/kit/status";
import { t } from "./strings";

const ROLES = ["symbol", "isin", "name", "quantity", "value", "unit_cost"] as const;

interface Props {
  file: string;
  unclear: Models["UnclearColumns"];
  onRead: (card: CardOf<"holdings">) => void;
}

export function ColumnPicker({ file, unclear: { headers, samples }, onRead }: Props) {
  const [chosen, setChosen] = useState<Partial<Record<(typeof ROLES)[number], string>>>({});
  const { mutate, isPending, error } = useChange(async () => {
    const columns = Object.fromEntries(Object.entries(chosen).filter(([, header]) => header));
    const [card] = (await runTool("import_holdings", { file, columns })).cards;
    if (card?.kind !== "holdings") return;
    if (card.unclear) throw new Error(card.unclear.problem);
    onRead(card);
  });
  const options = ["", ...new Set(headers)].map((value) => ({ value, label: value || t.noColumn }));
  const isEnough = chosen.quantity && (chosen.symbol || chosen.isin || chosen.name);
  return (
    <section>
      <h4>{t.whichColumns}</h4>
      <DataTable label={t.whichColumns} table={{ columns: headers, rows: samples }} />
      <div className="column-choices">
        {ROLES.map((role) => (
          <Select
            key={role}
            label={t[role]}
            value={chosen[role] ?? ""}
            options={options}
            onChange={(header) => setChosen({ ...chosen, [role]: header })}
          />
        ))}
      </div>
      {error && <Problem>{error.message}</Problem>}
      <div>
        <Button look="primary" disabled={!isEnough || isPending} onClick={() => mutate()}>
          {t.readAgain}
        </Button>
      </div>
    </section>
  );
}
