import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { TEXT_LANGUAGES, type TextLanguage } from "#server/domain/cafes/details.ts";
import { SHOP_FIELDS, type ShopField } from "#server/domain/cafes/fields.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { Chip } from "#web/ui/chip.ts";
import { Fieldset } from "#web/ui/forms/field.tsx";
import { Input } from "#web/ui/forms/input.ts";
import type { FormState } from "#web/ui/forms/use-form.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import type { ShopFields } from "./fields.ts";

interface Props {
  form: FormState<ShopFields>;
  name: ShopField<{ kind: "localText" }>;
}

/** A box for each language that the text has, and a way to add the others. */
export function TextsField({ form, name }: Props): ReactNode {
  const { t } = useTranslation("admin");
  const [added, setAdded] = useState<TextLanguage>();
  const value = form.values[name];
  const limits = { max: SHOP_FIELDS[name].maxLength };
  const errorOf = (language: TextLanguage): string | undefined =>
    form.errorOf(`${name}.${language}`, limits) ?? form.errorOf(name, limits);
  const setText = (language: TextLanguage, text: string): void =>
    form.set({ [name]: { ...value, [language]: text } });

  return (
    <Fieldset label={t(`form.${name}`)} error={TEXT_LANGUAGES.map(errorOf).find(Boolean)}>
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
            <styled.span fontSize="xs" color="muted">
              {t(`form.languages.${language}`)}
            </styled.span>
            <Input
              lang={language === "local" ? undefined : LANGUAGE_TAGS[language]}
              autoFocus={language === added}
              aria-invalid={errorOf(language) !== undefined}
              value={value[language] ?? ""}
              onChange={(event) => setText(language, event.target.value)}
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
                setText(language, "");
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
