import { Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  FLAVOR_CATEGORY_IDS,
  type FlavorCategoryId,
  FLAVORS,
} from "#server/domain/school/flavors.ts";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { Chip } from "#web/ui/chip.ts";
import { Fieldset } from "#web/ui/forms/field.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { PlainFields, plainNamesIn, type SectionProps } from "./plain-fields.tsx";
import { toggled } from "./taste-picker.tsx";

const Dot = styled("span", { base: { width: 2.5, height: 2.5, borderRadius: "full" } });

/** Turns to a family's flavors. It must not look like a flavor that has been chosen. */
const FamilyTab = styled(
  "button",
  {
    base: {
      display: "inline-flex",
      alignItems: "center",
      gap: 1.5,
      minHeight: 9,
      fontSize: "sm",
      color: "muted",
      borderBottomWidth: "2px",
      borderColor: "transparent",
      _hover: { color: "ink" },
      "&[aria-pressed=true]": { color: "ink", borderColor: "ink" },
    },
  },
  { defaultProps: { type: "button" } },
);

export function FlavorFields({ form }: SectionProps): ReactNode {
  const {
    values: { flavorIds },
    set,
  } = form;
  const { t } = useTranslation("diary");
  const { categories, flavors } = useVocabulary();
  const [family, setFamily] = useState<FlavorCategoryId>("fruity");
  const elsewhere = FLAVORS.filter(
    ({ id, category }) => category !== family && flavorIds.includes(id),
  );
  const toggle = (id: string): void => set({ flavorIds: toggled(flavorIds, id) });

  return (
    <>
      <Fieldset label={t("fields.flavorIds")}>
        <Column gap={3}>
          <Cluster columnGap={5} rowGap={0}>
            {FLAVOR_CATEGORY_IDS.map((id) => (
              <FamilyTab key={id} aria-pressed={id === family} onClick={() => setFamily(id)}>
                <Dot style={{ background: CATEGORY_COLORS[id] }} />
                {categories[id]}
              </FamilyTab>
            ))}
          </Cluster>
          <Cluster
            role="group"
            aria-label={categories[family]}
            padding={3}
            bg="sunken"
            borderRadius="md"
          >
            {FLAVORS.filter(({ category }) => category === family).map(({ id }) => (
              <Chip key={id} aria-pressed={flavorIds.includes(id)} onClick={() => toggle(id)}>
                {flavorIds.includes(id) && <Check />}
                {flavors[id]}
              </Chip>
            ))}
          </Cluster>
          {elsewhere.length > 0 && (
            <Cluster role="group" aria-label={t("form.alsoChosen")}>
              {elsewhere.map(({ id }) => (
                <Chip key={id} aria-pressed onClick={() => toggle(id)}>
                  {flavors[id]}
                  <X />
                </Chip>
              ))}
            </Cluster>
          )}
        </Column>
      </Fieldset>
      <PlainFields form={form} names={plainNamesIn("flavors")} />
    </>
  );
}
