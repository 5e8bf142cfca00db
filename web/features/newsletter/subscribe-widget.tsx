import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEmail, EMAIL_MAX_LENGTH } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useSettle } from "#web/lib/api/outcome.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import type { Widget } from "#web/lib/page.ts";
import { showToast } from "#web/lib/toasts.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Box } from "#web/ui/styled.tsx";

export const widget: Widget = { namespaces: ["newsletter"], Component: SubscribeForm };

function SubscribeForm(): ReactNode {
  const { t } = useTranslation("newsletter");
  const locale = toApiLocale(useLocale());
  const settle = useSettle();
  const [answer, setAnswer] = useState<"subscribed" | "duplicate" | "failed">();

  function announce(kind: NonNullable<typeof answer>): void {
    setAnswer(kind);
    const tone = kind === "subscribed" ? "success" : "error";
    // "Already subscribed" alone would stop an unconfirmed reader from looking for their link.
    const more = kind === "duplicate" ? `\n${t("duplicate.next")}` : "";
    showToast({ tone, title: t(`${kind}.title`), description: t(`${kind}.text`) + more });
  }

  const form = useForm({
    initial: { email: "" },
    check: ({ email }) => fieldErrorsOf({ email: checkEmail(email) }),
    submit: ({ email }) =>
      settle(() => import("./subscribe.ts").then(({ subscribe }) => subscribe({ email, locale }))),
    onFailure: ({ refusal }) =>
      announce(refusal?.code === "ALREADY_SUBSCRIBED" ? "duplicate" : "failed"),
    onSuccess() {
      form.set({ email: "" });
      announce("subscribed");
    },
  });
  const email = form.field("email", { max: EMAIL_MAX_LENGTH });

  return (
    <Form state={form} gap={3}>
      <TextField
        {...email}
        // An empty field is left alone.
        error={form.errors.email === "REQUIRED" ? undefined : email.error}
        label={t("form.email")}
        type="email"
        autoComplete="email"
        onInput={() => {
          form.clearErrors();
          setAnswer(undefined);
        }}
      />
      <SubmitButton busyLabel={t("form.subscribing")} alignSelf={{ sm: "start" }}>
        {t("form.subscribe")}
      </SubmitButton>
      <Box aria-live="polite" fontSize="sm" color="muted">
        {answer === "subscribed" || answer === "duplicate" ? t(`${answer}.next`) : t("form.hint")}
      </Box>
    </Form>
  );
}
