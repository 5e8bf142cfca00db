import { Box } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocale } from "#web/lib/i18n/locale.ts";
import type { Widget } from "#web/lib/page.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/form.tsx";
import type { Outcome } from "./subscribe.ts";

export const widget: Widget = { namespaces: ["newsletter"], Component: SubscribeForm };

function SubscribeForm(): ReactNode {
  const { t } = useTranslation(["newsletter", "common"]);
  const locale = useLocale();
  const [email, setEmail] = useState("");
  const [isSubmitting, setSubmitting] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();

  async function submit(): Promise<void> {
    if (email.trim() === "" || isSubmitting) return;
    setSubmitting(true);
    const result = await import("./subscribe.ts").then(
      ({ subscribe }) => subscribe(email, locale),
      () => "failed" as const,
    );
    setSubmitting(false);
    setOutcome(result);
    if (result === "subscribed") setEmail("");
    if (result === "invalid") return;
    showToast({
      tone: result === "subscribed" ? "success" : "error",
      title: t(`${result}.title`),
      description: t(`${result}.text`),
    });
  }

  return (
    <Form onSubmit={submit} gap={3}>
      <TextField
        label={t("form.email")}
        type="email"
        name="email"
        autoComplete="email"
        value={email}
        error={outcome === "invalid" ? t("common:fieldErrors.INVALID_EMAIL") : undefined}
        onChange={(event) => {
          setEmail(event.target.value);
          setOutcome(undefined);
        }}
      />
      <Button type="submit" disabled={isSubmitting} alignSelf={{ sm: "start" }}>
        {t(isSubmitting ? "form.subscribing" : "form.subscribe")}
      </Button>
      <Box aria-live="polite" fontSize="sm" color="muted">
        {outcome === "subscribed" || outcome === "duplicate"
          ? t(`${outcome}.next`)
          : t("form.hint")}
      </Box>
    </Form>
  );
}
