import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { checkComment, COMMENT_MAX_LENGTH } from "#server/domain/community/comments.ts";
import { characterCount, type FieldError, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { isComposing } from "#web/lib/keyboard.ts";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import type { FormState } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

export interface Typed {
  readonly text: string;
}

/** The options of every `useForm` that is shown by a `TextForm`. */
export const TEXT_RULES = {
  check: ({ text }: Typed): FieldError[] => fieldErrorsOf({ text: checkComment(text) }),
  checkOn: "change",
} as const;

export interface BoxProps {
  label: string;
  placeholder?: string;
  hint?: string;
  autoFocus?: boolean;
  /** The button that leaves the form. */
  cancel?: ReactNode;
}

interface Props extends BoxProps {
  form: FormState<Typed>;
  submitLabel: string;
  busyLabel: string;
  /** Notices, above the box. */
  children?: ReactNode;
}

/** The box in which a comment is written or edited. */
export function TextForm(props: Props): ReactNode {
  const { form, label, placeholder, hint, autoFocus, cancel, submitLabel, busyLabel } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const noteId = useId();
  const { error, ...field } = form.field("text", { max: COMMENT_MAX_LENGTH });
  const message = error ?? form.failure?.description;

  useEffect(() => {
    if (!autoFocus || !box.current) return;
    box.current.focus();
    box.current.selectionStart = box.current.value.length;
  }, [autoFocus, label]);

  // The box loses the focus while it is disabled, and the button once the box is empty.
  const wasBusy = useRef(false);
  useEffect(() => {
    const { activeElement, body } = document;
    const isLost = activeElement === body || box.current?.form?.contains(activeElement);
    if (wasBusy.current && isLost) box.current?.focus({ preventScroll: true });
    wasBusy.current = form.isBusy;
  }, [form.isBusy]);

  function submitOnEnter(event: KeyboardEvent): void {
    // A phone's keyboard has no Shift, so there Enter only breaks the line.
    const hasKeyboard = matchMedia("(pointer: fine), (pointer: none)").matches;
    if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !hasKeyboard) return;
    event.preventDefault();
    void form.submit();
  }

  return (
    <Form state={form} gap={2}>
      {props.children}
      <TextArea
        {...field}
        ref={box}
        rows={3}
        aria-label={label}
        aria-describedby={noteId}
        aria-invalid={error !== undefined}
        placeholder={placeholder}
        disabled={form.isBusy}
        onKeyDown={submitOnEnter}
      />
      {message && (
        <styled.p role="alert" color="bad" fontSize="sm">
          {message}
        </styled.p>
      )}
      <Cluster justifyContent="end">
        <styled.span id={noteId} flex="1" fontSize="xs" color={error ? "bad" : "muted"}>
          {characterCount(tidy(field.value))}/{COMMENT_MAX_LENGTH}
          {hint && field.value && ` · ${hint}`}
        </styled.span>
        {cancel}
        <SubmitButton size="sm" disabled={!form.isValid} busyLabel={busyLabel}>
          {submitLabel}
        </SubmitButton>
      </Cluster>
    </Form>
  );
}
