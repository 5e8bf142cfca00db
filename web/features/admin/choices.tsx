import type { ReactNode } from "react";
import { Chip } from "#web/ui/chip.ts";
import { SelectField } from "#web/ui/forms/field.tsx";
import { Cluster } from "#web/ui/layout.ts";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  labelOf: (option: Value) => string;
  value: Value;
  onChange: (value: Value) => void;
}

export function ChipChoice<Value extends string>(props: Props<Value>): ReactNode {
  return (
    <Cluster role="group" aria-label={props.label}>
      {props.options.map((option) => (
        <Chip
          key={option}
          aria-pressed={option === props.value}
          onClick={() => props.onChange(option)}
        >
          {props.labelOf(option)}
        </Chip>
      ))}
    </Cluster>
  );
}

export function SelectChoice<Value extends string>(props: Props<Value>): ReactNode {
  return (
    <SelectField
      label={props.label}
      value={props.value}
      onChange={({ target }) => props.onChange(props.options[target.selectedIndex] ?? props.value)}
    >
      {props.options.map((option) => (
        <option key={option} value={option}>
          {props.labelOf(option)}
        </option>
      ))}
    </SelectField>
  );
}
