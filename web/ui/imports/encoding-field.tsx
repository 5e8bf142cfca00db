import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SelectField } from "#web/ui/forms/field.tsx";

/** The server knows many more. Each is shown with the writing that it is used for. */
const ENCODINGS = [
  ["UTF-8", "unicode"],
  ["UTF-16", "unicode"],
  ["Windows-1252", "western"],
  ["Shift_JIS", "japanese"],
  ["EUC-JP", "japanese"],
  ["Big5", "traditional"],
  ["GB18030", "simplified"],
  ["EUC-KR", "korean"],
  ["Windows-1251", "cyrillic"],
] as const;

interface Props {
  /** Empty when the server is to detect it. */
  value: string;
  /** What the server found, if it has said. */
  detected: string | undefined;
  onChange: (encoding: string) => void;
}

export function EncodingField({ value, detected, onChange }: Props): ReactNode {
  const { t } = useTranslation("reading");
  return (
    <SelectField
      label={t("encoding.label")}
      hint={t("encoding.hint")}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">
        {detected ? t("encoding.detected", { name: detected }) : t("encoding.automatic")}
      </option>
      {ENCODINGS.map(([name, script]) => (
        <option key={name} value={name}>
          {t(`encoding.scripts.${script}`)} · {name}
        </option>
      ))}
    </SelectField>
  );
}
