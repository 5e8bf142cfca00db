import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import { useSourceWords } from "#web/lib/cities/source-words.ts";
import type { ShopRecordFragment } from "./shops.generated.ts";

/** Where the stored values come from, and the text that the hours were read from. */
export function ValueSources({ record }: { record: ShopRecordFragment }): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const wordsFor = useShopFieldWords();
  const { sourceOf } = useSourceWords();
  const lines = record.sources.map((values) => ({
    term: sourceOf(values),
    text: values.paths
      .map((path) => wordsFor(path.split(".")).label)
      .join(t("cafes:listSeparator")),
  }));
  if (record.writtenHours !== null)
    lines.push({ term: t("shops.writtenHours"), text: record.writtenHours });

  return (
    <chakra.details fontSize="sm" overflowWrap="anywhere" data-aside>
      <chakra.summary cursor="pointer" color="muted" paddingBlock={1}>
        {t("shops.sources")}
      </chakra.summary>
      <dl>
        {lines.map(({ term, text }) => (
          <chakra.div key={term} marginTop={2}>
            <chakra.dt fontWeight="600" _firstLetter={{ textTransform: "uppercase" }}>
              {term}
            </chakra.dt>
            <dd>{text}</dd>
          </chakra.div>
        ))}
      </dl>
    </chakra.details>
  );
}
