import { type ComponentProps, type ReactNode, useId } from "react";
import { Input, Select, TextArea } from "./input.ts";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Captions {
  label: string;
  hint?: ReactNode;
  error?: string;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label, a hint and an error, tied to whatever control `children` renders. */
export function Field({
  label,
  hint,
  error,
  children,
}: Captions & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = `${id}-note`;
  const note = error ?? hint;
  return (
    <Column gap={1}>
      <styled.label htmlFor={id} fontSize="sm" fontWeight="600">
        {label}
      </styled.label>
      {children({
        id,
        "aria-invalid": error !== undefined,
        "aria-describedby": note ? noteId : undefined,
      })}
      {note && (
        <styled.p id={noteId} role={error && "alert"} fontSize="sm" color={error ? "bad" : "muted"}>
          {note}
        </styled.p>
      )}
    </Column>
  );
}

export function TextField({
  label,
  hint,
  error,
  ...input
}: Captions & ComponentProps<typeof Input>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <Input {...control} {...input} />}
    </Field>
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  ...input
}: Captions & ComponentProps<typeof TextArea>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <TextArea {...control} {...input} />}
    </Field>
  );
}

/** Its children are the options. */
export function SelectField({
  label,
  hint,
  error,
  ...select
}: Captions & ComponentProps<typeof Select>): ReactNode {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => <Select {...control} {...select} />}
    </Field>
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Choice({
  label,
  type = "checkbox",
  ...input
}: { label: ReactNode } & ComponentProps<typeof styled.input>): ReactNode {
  return (
    <styled.label display="flex" alignItems="center" gap={2.5} minHeight={9} cursor="pointer">
      <styled.input
        type={type}
        width={5}
        height={5}
        flexShrink={0}
        accentColor="accent"
        {...input}
      />
      {label}
    </styled.label>
  );
}

/** Choices that belong together. */
export function Fieldset({
  label,
  error,
  children,
}: Captions & { children: ReactNode }): ReactNode {
  return (
    <styled.fieldset minWidth={0}>
      <styled.legend fontSize="sm" fontWeight="600" marginBottom={1}>
        {label}
      </styled.legend>
      {children}
      {error && (
        <styled.p role="alert" fontSize="sm" color="bad">
          {error}
        </styled.p>
      )}
    </styled.fieldset>
  );
}
