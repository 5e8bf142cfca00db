import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import {
  FAILURE_CODES,
  type ImportCounts,
  type ImportEffects,
  LARGEST_FILE_MB,
  SKIP_CODES,
  type SkippedRows,
} from "#server/domain/cafes/import.ts";
import { Aside } from "#web/features/admin/rows.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { useListedImport } from "./recent-imports.tsx";
import type { Failure } from "./upload.ts";
import { ChangedValues, PassedOverValues } from "./values.tsx";

interface Props extends Omit<ImportCounts, "skipped">, Partial<ImportEffects> {
  skipped: readonly (Omit<SkippedRows, "code"> & { code: string })[];
}

export function Outcome(props: Props): ReactNode {
  const { added, updated, unchanged, retired, skipped, notes, changes, passedOver } = props;
  useListedImport(props.importId);
  const { t } = useTranslation(["admin", "cafes"]);
  const language = LANGUAGE_TAGS[useLocale()];
  const figures = [
    ["added", added],
    ["updated", updated],
    ["unchanged", unchanged],
    ...(retired > 0 ? [["retired", retired] as const] : []),
    ["skipped", skipped.reduce((sum, { count }) => sum + count, 0)],
  ] as const;

  return (
    <>
      <styled.dl display="flex" flexWrap="wrap" columnGap={8} rowGap={2}>
        {figures.map(([name, count]) => (
          <div key={name}>
            <Aside as="dt">{t(`import.counts.${name}`)}</Aside>
            <styled.dd textStyle="heading">{count.toLocaleString(language)}</styled.dd>
          </div>
        ))}
      </styled.dl>
      {changes && <ChangedValues {...changes} />}
      {passedOver && <PassedOverValues {...passedOver} />}
      {skipped.map(({ code, count, rows }) => (
        <styled.div key={code} fontSize="sm" overflowWrap="anywhere">
          <styled.p fontWeight="600">
            {t(`import.skips.${SKIP_CODES.find((known) => known === code) ?? "MALFORMED"}`)} ·{" "}
            {count.toLocaleString(language)}
          </styled.p>
          <Aside>
            {rows
              .map(({ row, name }) => [t("import.row", { row }), name].join(" ").trim())
              .join(t("cafes:listSeparator"))}
            {count > rows.length && "…"}
          </Aside>
        </styled.div>
      ))}
      {notes.length > 0 && (
        <styled.details fontSize="sm" color="muted" overflowWrap="anywhere">
          <styled.summary cursor="pointer" paddingBlock={1}>
            {t("import.notes")}
          </styled.summary>
          {notes.map((note) => (
            <p key={note} lang="en">
              {note}
            </p>
          ))}
        </styled.details>
      )}
    </>
  );
}

export function FailureNotice({ code, row, columns = [] }: Failure): ReactNode {
  const { t } = useTranslation(["admin", "cafes", "common"]);

  function word(): string {
    const known = FAILURE_CODES.find((one) => one === code);
    if (known) return t(`import.failures.${known}`, { megabytes: LARGEST_FILE_MB });
    if (code === "UNAUTHENTICATED") return t("common:errors.signedOut");
    return code === "FORBIDDEN" ? t("forbidden") : t("import.failed");
  }

  return (
    <Notice role="alert" tone="bad" overflowWrap="anywhere">
      <p>{word()}</p>
      {row !== undefined && <p>{t("import.row", { row })}</p>}
      {columns.length > 0 && (
        <p>{t("import.columns", { columns: columns.join(t("cafes:listSeparator")) })}</p>
      )}
    </Notice>
  );
}
