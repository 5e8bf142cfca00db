import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import type { EntrySample } from "#server/domain/diary/files.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useNames } from "#web/features/diary/names.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { ValueList } from "#web/ui/imports/value-list.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { styled } from "#web/ui/styled.tsx";

const NUMBERS = fieldNames(ENTRY_FIELDS, { kind: "number" });
const BAG_TEXTS = ["roaster", "origin", "varietal", "process"] as const;

/** The first entries of a file, as they will be stored. */
export function Sample({ entries }: { entries: readonly EntrySample[] }): ReactNode {
  const { t } = useTranslation("transfer");
  return (
    <div>
      <styled.h5 textStyle="eyebrow" color="muted" marginBottom={2}>
        {t("sample")}
      </styled.h5>
      <ul>
        {entries.map((entry, index) => (
          <Entry key={index} entry={entry} />
        ))}
      </ul>
    </div>
  );
}

function Entry({ entry }: { entry: EntrySample }): ReactNode {
  const { t } = useTranslation("diary");
  const { amount, day, duration, moment, temperature } = useMeasures();
  const { methods, grinds, tastes } = useNames();
  const { flavors } = useVocabulary();
  const { title, bag, rating } = entry;

  function quantity(name: (typeof NUMBERS)[number]): string | null {
    const [value, { unit }] = [entry[name], ENTRY_FIELDS[name]];
    if (value === null) return null;
    if (unit === "s") return duration(value);
    return unit === "°C" ? temperature(value) : amount(value, unit);
  }

  const values: [label: string, text: string | null | undefined][] = [
    [t("fields.coffeeType"), entry.coffeeType === title ? null : entry.coffeeType],
    [
      t("fields.methodId"),
      [...new Set([methods[entry.methodId ?? ""], entry.brewingMethod])]
        .filter(Boolean)
        .join(" · "),
    ],
    [t("fields.brewerId"), entry.brewer],
    ...NUMBERS.map((name): [string, string | null] => [t(`fields.${name}`), quantity(name)]),
    [t("fields.grinderId"), entry.grinder],
    [t("fields.grindId"), grinds[entry.grindId ?? ""]],
    [t("fields.grinderSetting"), entry.grinderSetting],
    [t("fields.flavorIds"), entry.flavorIds.map((id) => flavors[id]).join(" · ")],
    [t("fields.tasteIds"), entry.tasteIds.map((id) => tastes[id]).join(" · ")],
    [t("fields.location"), entry.location],
    [t("fields.bagId"), bag?.name],
    ...BAG_TEXTS.map((name): [string, string | null | undefined] => [
      t(`beans.fields.${name}`),
      bag?.[name],
    ]),
    [t("beans.fields.roastDate"), bag?.roastDate && day(bag.roastDate)],
    [t("fields.notes"), entry.notes],
  ];

  return (
    <styled.li paddingBlock={2.5} borderTopWidth="1px" overflowWrap="anywhere">
      <styled.div display="flex" alignItems="center" justifyContent="space-between" gap={3}>
        <styled.p fontWeight="600">{title}</styled.p>
        {rating !== null && <Stars value={rating} />}
      </styled.div>
      <Caption>{moment(entry.brewedAt)}</Caption>
      <ValueList
        values={values.flatMap(([label, text]) => (text ? [[label, text] as const] : []))}
      />
    </styled.li>
  );
}
