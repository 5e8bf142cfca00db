import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { SHOP_MAX_LENGTHS } from "#server/domain/cafes/details.ts";
import { query } from "#web/lib/api/query.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { ReadHoursDocument } from "./shop-form.generated.ts";

interface Props {
  value: string;
  error: string | undefined;
  onChange: (value: string) => void;
}

/** Says, as the hours are typed, what the map will make of them. */
export function HoursField({ value, error, onChange }: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const text = useSettled(value).trim().slice(0, SHOP_MAX_LENGTHS.openingHours);
  const [reading, setReading] = useState<{ text: string; hours: string | null | undefined }>();

  useEffect(() => {
    if (text === "") return;
    query(ReadHoursDocument, { text }).then(
      ({ viewer }) => setReading({ text, hours: viewer?.admin?.readHours }),
      () => setReading(undefined),
    );
  }, [text]);

  const hours = reading?.text === text ? reading.hours : undefined;
  const verdict = hours ? t("form.hoursRead", { hours }) : t("form.hoursUnread");
  return (
    <TextField
      label={t("cafes:hours.title")}
      hint={hours === undefined ? t("cafes:suggest.hoursHint") : verdict}
      error={error}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
