import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { fieldErrorsOf, type Verdict } from "#server/domain/validation.ts";
import { byField, type FieldErrors, focusFirstInvalid } from "#web/lib/api/field-errors.ts";
import type { ErrorCode } from "#web/lib/api/schema.generated.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import { Button } from "#web/ui/button.ts";
import { Form } from "./form.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";

/** The text in the field of that name. */
export type FormValue = (name: string) => string;

interface Result {
  readonly __typename: string;
}

interface Props<Sent extends Result> {
  /** The button's label. */
  action: string;
  check?: (value: FormValue) => Record<string, Verdict>;
  /** Runs `mutate` on a mutation whose field is aliased to `result`. */
  send: (value: FormValue) => Promise<{ result: Sent } | undefined>;
  /** Words for the refusals that are this form's own. */
  refusals?: Partial<Record<ErrorCode, string>>;
  onDone: (result: Exclude<Sent, RefusalFragment>, form: HTMLFormElement) => void;
  children?: (issues: FieldErrors) => ReactNode;
}

/** Uncontrolled fields and one button: it checks them, sends them, and says what went wrong. */
export function ActionForm<Sent extends Result>(props: Props<Sent>): ReactNode {
  const { action, check, send, refusals, onDone, children } = props;
  const { t } = useTranslation();
  const wordRefusal = useRefusal();
  const [issues, setIssues] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  function mark(form: HTMLFormElement, found: Parameters<typeof byField>[0]): boolean {
    setIssues(byField(found));
    focusFirstInvalid(form);
    return found.length > 0;
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    if (isBusy) return;
    const fields = new FormData(form);
    const value: FormValue = (name) => (fields.get(name) as string | null) ?? "";
    setFailure(undefined);
    if (mark(form, fieldErrorsOf(check?.(value) ?? {}))) return;

    setBusy(true);
    const result = (await send(value))?.result;
    setBusy(false);
    if (!result) {
      setFailure(t("errors.tryLater"));
    } else if (!isRefusal(result)) {
      onDone(result as Exclude<Sent, RefusalFragment>, form);
    } else if (!mark(form, result.issues)) {
      setFailure(refusals?.[result.code] ?? wordRefusal(result) ?? t("errors.tryLater"));
    }
  }

  return (
    <Form onSubmit={submit}>
      {children?.(issues)}
      {failure && (
        <Notice role="alert" tone="bad">
          {failure}
        </Notice>
      )}
      {/* A disabled button would drop the keyboard's focus. */}
      <Button type="submit" aria-disabled={isBusy} alignSelf="flex-start">
        {action}
      </Button>
    </Form>
  );
}

function isRefusal(result: Result): result is RefusalFragment {
  return result.__typename === "UserError";
}
