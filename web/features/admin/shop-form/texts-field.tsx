import { Box, chakra } from "@chakra-ui/react";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import {
  SHOP_MAX_LENGTHS,
  type ShopText,
  TEXT_LANGUAGES,
  type TextDraft,
  type TextLanguage,
} from "#server/domain/cafes/details.ts";
import { type FieldErrors, wordFieldError } from "#web/lib/api/field-errors.ts";
import { Chip } from "#web/ui/chip.ts";
import { Fieldset } from "#web/ui/forms/field.tsx";
import { Input } from "#web/ui/forms/input.ts";
import { Cluster, Column } from "#web/ui/layout.ts";

interface Props {
  field: ShopText;
  value: TextDraft;
  issues: FieldErrors;
  onChange: (value: TextDraft) => void;
}

/** A box for each language that the text has, and a way to add the others. */
export function TextsField({ field, value, issues, onChange }: Props): ReactNode {
  const { t } = useTranslation("admin");
  const { t: common } = useTranslation();
  const [added, setAdded] = useState<TextLanguage>();
  const issueOf = (language: TextLanguage): FieldErrors[string] =>
    issues[`${field}.${language}`] ?? issues[field];
  const issue = TEXT_LANGUAGES.map(issueOf).find(Boolean);

  return (
    <Fieldset
      label={t(`form.${field}`)}
      error={wordFieldError(common, issue, { max: SHOP_MAX_LENGTHS[field] })}
    >
      <Column gap={1.5}>
        {TEXT_LANGUAGES.filter((language) => language in value).map((language) => (
          <Box
            as="label"
            key={language}
            display="grid"
            gridTemplateColumns="4.5rem minmax(0, 1fr)"
            alignItems="center"
            gap={2}
          >
            <chakra.span fontSize="xs" color="muted">
              {t(`form.languages.${language}`)}
            </chakra.span>
            <Input
              lang={language === "local" ? undefined : LANGUAGE_TAGS[language]}
              autoFocus={language === added}
              aria-invalid={issueOf(language) !== undefined}
              value={value[language] ?? ""}
              onChange={(event) => onChange({ ...value, [language]: event.target.value })}
            />
          </Box>
        ))}
        <Cluster gap={1}>
          {TEXT_LANGUAGES.filter((language) => !(language in value)).map((language) => (
            <Chip
              key={language}
              minHeight={7}
              paddingInline={2}
              gap={0.5}
              fontSize="xs"
              color="muted"
              aria-label={t("form.add", { language: t(`form.languages.${language}`) })}
              onClick={() => {
                setAdded(language);
                onChange({ ...value, [language]: "" });
              }}
            >
              <Plus />
              {t(`form.languages.${language}`)}
            </Chip>
          ))}
        </Cluster>
      </Column>
    </Fieldset>
  );
}
