import { skipToken, useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SHOP_FIELDS } from "#server/domain/cafes/fields.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import type { FieldProps } from "#web/ui/forms/use-form.ts";
import { ReadHoursDocument } from "./shop-form.generated.ts";

/** Says, as the hours are typed, what the map will make of them. */
export function HoursField(field: FieldProps): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const text = useSettled(field.value).trim().slice(0, SHOP_FIELDS.openingHours.maxLength);
  // Not cached: a half-typed text is seldom asked about twice.
  const { data } = useQuery(
    ReadHoursDocument,
    text === "" ? skipToken : { variables: { text }, fetchPolicy: "no-cache" },
  );
  const hours = text === "" ? undefined : data?.viewer?.admin?.readHours;
  const reading = hours ? t("form.hoursRead", { hours }) : t("form.hoursUnread");
  return (
    <TextField
      label={t("cafes:hours.title")}
      hint={hours === undefined ? t("cafes:suggest.hoursHint") : reading}
      {...field}
    />
  );
}
