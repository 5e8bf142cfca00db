import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkCityName, CITY_NAME_MAX_LENGTH } from "#server/domain/cafes/cities/city-details.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { paths } from "#web/lib/paths.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { CountryField } from "#web/ui/forms/country-field.tsx";
import { RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { OwnCityRequestsDocument, RequestCityDocument } from "./city-requests.generated.ts";

export function RequestCityDialog({
  name,
  onClose,
}: {
  name: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const goOn = useGoOn();
  const [request] = useWrite(RequestCityDocument, {
    otherFailure: t("submitFailed"),
    refetch: [OwnCityRequestsDocument],
  });
  const draft = useDraft("city-request", { values: { name, countryCode: "" } });
  const form = useForm({
    store: draft,
    check: (values) => fieldErrorsOf({ name: checkCityName(values.name) }),
    submit: () => draft.send((input) => request({ input })),
    onSuccess({ city }) {
      onClose();
      showToast({
        tone: "success",
        title: t("thanks"),
        description: t(city ? "cities.isHere" : "cities.requested"),
      });
      if (city) void goOn(paths.map(city.id));
    },
  });

  return (
    <Dialog title={t("cities.request")} onClose={onClose}>
      <Form state={form}>
        <RestoredNotice draft={draft} />
        <TextField
          {...form.field("name", { max: CITY_NAME_MAX_LENGTH })}
          label={t("cities.name")}
        />
        <CountryField
          {...form.field("countryCode")}
          label={t("cities.country")}
          none={t("cities.anyCountry")}
        />
        <styled.p fontSize="sm" color="muted">
          {t("cities.missingText")}
        </styled.p>
        <FormFailure />
        <SubmitButton busyLabel={t("submitting")}>{t("cities.send")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
