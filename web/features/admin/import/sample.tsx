import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ImportReport } from "#server/domain/cafes/import.ts";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import { ValueList } from "#web/ui/imports/value-list.tsx";

/** The first cafés of a file, as they will be stored. */
export function Sample({ shops }: { shops: ImportReport["sample"] }): ReactNode {
  const { t } = useTranslation("admin");
  const wordsFor = useShopFieldWords();
  if (shops.length === 0) return null;
  return (
    <div>
      <chakra.h4 textStyle="eyebrow" color="muted" marginBottom={1}>
        {t("import.sample")}
      </chakra.h4>
      <ul>
        {shops.map(({ row, name, values }) => (
          <chakra.li key={row} paddingBlock={2} borderTopWidth="1px" overflowWrap="anywhere">
            <chakra.p fontWeight="600">{name}</chakra.p>
            <ValueList
              values={Object.entries(values).map(([path, text]) => {
                const { label, textOf } = wordsFor(path.split("."));
                return [label, textOf?.(text) ?? text];
              })}
            />
          </chakra.li>
        ))}
      </ul>
    </div>
  );
}
