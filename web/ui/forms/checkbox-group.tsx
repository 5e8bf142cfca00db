import type { ReactNode } from "react";
import { Box } from "#web/ui/styled.tsx";
import { Choice, Fieldset } from "./field.tsx";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  labelOf: (option: Value) => string;
  value: readonly Value[];
  /** Gives the chosen ones in the order of `options`. */
  onChange: (value: Value[]) => void;
}

export function CheckboxGroup<Value extends string>(props: Props<Value>): ReactNode {
  const { options, value } = props;
  return (
    <Fieldset label={props.label}>
      <Box display="grid" gridTemplateColumns="1fr 1fr" columnGap={3} lineHeight="1.2">
        {options.map((option) => (
          <Choice
            key={option}
            label={props.labelOf(option)}
            checked={value.includes(option)}
            onChange={({ target: { checked } }) =>
              props.onChange(
                options.filter((each) => (each === option ? checked : value.includes(each))),
              )
            }
          />
        ))}
      </Box>
    </Fieldset>
  );
}
