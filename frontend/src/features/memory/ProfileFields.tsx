import { Select } from "@/kit/fields";
import { CHOICES, nameOf } from "./choices";
import type { Profile } from "./queries";
import { fields, values } from "./strings";

interface Props {
  profile: Partial<Profile>;
  onChange: (change: Partial<Profile>) => void;
}

export function Choice({ field, profile, onChange }: Props & { field: keyof typeof CHOICES }) {
  const chosen = profile[field];
  // A chat can set a market or a currency that is not among the usual ones.
  const all = [...new Set([...CHOICES[field], ...(chosen ? [chosen] : [])])];
  const options = all.map((value) => ({ value, label: nameOf(field, value) }));
  return (
    <Select
      label={fields[field]}
      value={chosen ?? ""}
      options={[{ value: "", label: values.unset }, ...options]}
      onChange={(value) => onChange({ [field]: value || null })}
    />
  );
}

/** The four that the first-run card asks for. */
export function Essentials(props: Props) {
  return (
    <>
      <Choice field="language" {...props} />
      <Choice field="market" {...props} />
      <Choice field="currency" {...props} />
      <Select
        label={fields.shariah_only}
        value={props.profile.shariah_only ? "true" : "false"}
        options={(["false", "true"] as const).map((value) => ({ value, label: values[value] }))}
        onChange={(value) => props.onChange({ shariah_only: value === "true" })}
      />
    </>
  );
}
