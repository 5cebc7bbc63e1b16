import { Field, Select } from "@/kit/fields";
import { Text } from "@/kit/Text";
import type { Holding } from "./queries";
import { t } from "./strings";

const KINDS = ["stock", "fund", "bond", "option", "crypto", "other"] as const;

export const NO_HOLDING: Holding = {
  symbol: null,
  file_symbol: null,
  name: null,
  isin: null,
  quantity: null,
  counted: null,
  kind: null,
  currency: null,
  value: null,
  cost: null,
  cost_currency: null,
  lots: [],
};

export const isBlank = ({ symbol, name, quantity, value, cost }: Holding) =>
  [symbol, name, quantity, value, cost].every((part) => part === null);

interface Props<Value> {
  value: Value | null;
  onChange: (value: Value | null) => void;
}

export function HoldingFields(props: {
  holding: Holding;
  onChange: (part: Partial<Holding>) => void;
}) {
  const { holding, onChange } = props;
  const inFile = [holding.file_symbol, holding.name, holding.isin].filter(Boolean).join(" · ");
  // Lots that were read from a file no longer add up once a total is changed.
  const lots: Holding["lots"] = [];
  return (
    <>
      {inFile && (
        <p className="editor-caption">
          <Text>{inFile}</Text>
        </p>
      )}
      <Field
        label={t.symbol}
        dir="ltr"
        required={!inFile && !isBlank(holding)}
        pattern="[\w^.=&\-]{1,24}"
        value={holding.symbol ?? ""}
        onChange={({ target }) => onChange({ symbol: target.value.trim().toUpperCase() || null })}
      />
      <NumberField
        label={t.quantity}
        value={holding.quantity}
        onChange={(quantity) => onChange({ quantity, lots, counted: null })}
      />
      <NumberField
        label={holding.cost_currency ? `${t.cost} (${holding.cost_currency})` : t.cost}
        value={holding.cost}
        onChange={(cost) => onChange({ cost, lots })}
      />
      <NumberField
        label={t.value}
        value={holding.value}
        onChange={(value) => onChange({ value })}
      />
      <CurrencyField
        value={holding.currency}
        onChange={(currency) => {
          const isShared = holding.cost_currency === holding.currency;
          onChange({ currency, cost_currency: isShared ? null : holding.cost_currency });
        }}
      />
      <Select
        label={t.kind}
        value={holding.kind ?? ""}
        options={[
          { value: "" as const, label: "–" },
          ...KINDS.map((value) => ({ value, label: t[value] })),
        ]}
        onChange={(kind) => onChange({ kind: kind || null })}
      />
    </>
  );
}

/** The browser keeps the text, so that "1." and "-" survive on the way to a number. */
export function NumberField({ label, value, onChange }: Props<number> & { label: string }) {
  return (
    <Field
      label={label}
      type="number"
      step="any"
      dir="ltr"
      defaultValue={value ?? ""}
      onChange={({ target }) => onChange(target.value ? target.valueAsNumber : null)}
    />
  );
}

export function CurrencyField({ value, onChange, required }: Props<string> & { required?: true }) {
  return (
    <Field
      label={t.currency}
      dir="ltr"
      required={required}
      pattern="[A-Z]{3}"
      title={t.currencyHint}
      maxLength={3}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value.toUpperCase() || null)}
    />
  );
}
