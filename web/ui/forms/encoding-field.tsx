import type { ReactNode, Ref } from "react";
import { useTranslation } from "react-i18next";
import { SelectField } from "./field.tsx";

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
  onChange: (encoding: string) => void;
  ref?: Ref<HTMLSelectElement>;
}

/** The encoding of a file to import. Its strings are in the `transfer` namespace. */
export function EncodingField({ value, onChange, ref }: Props): ReactNode {
  const { t } = useTranslation("transfer");
  return (
    <SelectField
      ref={ref}
      label={t("encoding.label")}
      hint={t("encoding.hint")}
      maxWidth="sm"
      value={value}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">{t("encoding.automatic")}</option>
      {ENCODINGS.map(([name, script]) => (
        <option key={name} value={name}>
          {t(`encoding.scripts.${script}`)} · {name}
        </option>
      ))}
    </SelectField>
  );
}
