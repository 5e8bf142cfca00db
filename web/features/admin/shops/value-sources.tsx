import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import { useSourceWords } from "#web/lib/cities/source-words.ts";
import { styled } from "#web/ui/styled.tsx";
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
    <styled.details fontSize="sm" overflowWrap="anywhere" data-aside>
      <styled.summary cursor="pointer" color="muted" paddingBlock={1}>
        {t("shops.sources")}
      </styled.summary>
      <dl>
        {lines.map(({ term, text }) => (
          <styled.div key={term} marginTop={2}>
            <styled.dt fontWeight="600" _firstLetter={{ textTransform: "uppercase" }}>
              {term}
            </styled.dt>
            <dd>{text}</dd>
          </styled.div>
        ))}
      </dl>
    </styled.details>
  );
}
