import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ImportReport } from "#server/domain/cafes/import.ts";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import { ValueList } from "#web/ui/imports/value-list.tsx";
import { styled } from "#web/ui/styled.tsx";

/** The first cafés of a file, as they will be stored. */
export function Sample({ shops }: { shops: ImportReport["sample"] }): ReactNode {
  const { t } = useTranslation("admin");
  const wordsFor = useShopFieldWords();
  if (shops.length === 0) return null;
  return (
    <div>
      <styled.h4 textStyle="eyebrow" color="muted" marginBottom={1}>
        {t("import.sample")}
      </styled.h4>
      <ul>
        {shops.map(({ row, name, values }) => (
          <styled.li key={row} paddingBlock={2} borderTopWidth="1px" overflowWrap="anywhere">
            <styled.p fontWeight="600">{name}</styled.p>
            <ValueList
              values={Object.entries(values).map(([path, text]) => {
                const { label, textOf } = wordsFor(path.split("."));
                return [label, textOf?.(text) ?? text];
              })}
            />
          </styled.li>
        ))}
      </ul>
    </div>
  );
}
