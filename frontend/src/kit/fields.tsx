import { ChevronDown, type LucideIcon } from "lucide-react";
import { type ComponentProps, useId } from "react";
import "./controls.css";

export function Field({ label, ...input }: ComponentProps<"input"> & { label: string }) {
  return (
    <label className="field">
      <span>{label}</span>
      <input dir="auto" {...input} />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: ChoiceProps<Value>) {
  const { label, value, options, onChange } = props;
  return (
    <label className="field">
      <span>{label}</span>
      <div className="select">
        <select value={value} onChange={({ target }) => onChange(target.value as Value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown />
      </div>
    </label>
  );
}

/** A few choices side by side. An option with an icon shows only that. */
export function Segments<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const group = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.label} title={Icon && option.label}>
          <input
            type="radio"
            name={group}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon ? <Icon /> : option.label}
        </label>
      ))}
    </div>
  );
}
