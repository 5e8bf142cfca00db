import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useShopFieldWords } from "#web/features/admin/shop-form/field-words.ts";
import type { FieldWords } from "#web/ui/forms/draft-notices.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { LogLineFragment } from "./log.generated.ts";

interface Props {
  changes: readonly Omit<LogLineFragment["changes"][number], "__typename">[];
}

const COUNTS = ["added", "updated", "retired", "removed", "restored", "kept"] as const;

/** What an action changed: each value as it was, and as it became. */
export function Changes({ changes }: Props): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const shopWords = useShopFieldWords();
  if (changes.length === 0) return null;

  function wordsFor(field: string): FieldWords {
    const count = COUNTS.find((name) => name === field);
    if (count) return { label: t(`import.counts.${count}`) };
    return field === "reason" ? { label: t("reason") } : shopWords(field.split("."));
  }

  return (
    <styled.dl marginBlock={1} paddingLeft={3} borderLeftWidth="2px" fontSize="sm">
      {changes.map(({ field, before, after }) => {
        const { label, textOf } = wordsFor(field);
        const text = (value: string | null): string =>
          textOf?.(value) ?? value ?? t("common:drafts.empty");
        return (
          <styled.div key={field} display="flex" flexWrap="wrap" columnGap={2}>
            <styled.dt color="muted">{label}</styled.dt>
            <dd>
              {before !== null && (
                <>
                  <del>{text(before)}</del> →{" "}
                </>
              )}
              <bdi>{text(after)}</bdi>
            </dd>
          </styled.div>
        );
      })}
    </styled.dl>
  );
}
