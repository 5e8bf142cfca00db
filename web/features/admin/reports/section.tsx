import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CONTENT_KINDS, type ContentKind } from "#server/domain/community/moderation.ts";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { ChipChoice, SelectChoice } from "#web/features/admin/choices.tsx";
import type { ModerationShelf } from "#web/lib/api/schema.generated.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Cluster } from "#web/ui/layout.ts";
import { ContentRow } from "./content-row.tsx";
import { ModerationQueueDocument } from "./reports.generated.ts";

const SHELVES: readonly ModerationShelf[] = ["REPORTED", "VISIBLE", "HIDDEN"];

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const locale = toApiLocale(useLocale());
  const [shelf, setShelf] = usePageState<ModerationShelf>("shelf", "REPORTED");
  const [kind, setKind] = usePageState<ContentKind | "ALL">("kind", "ALL");
  const queue = usePagedQuery(
    ModerationQueueDocument,
    { locale, shelf, kind: kind === "ALL" ? null : kind },
    ({ viewer }) => viewer?.page,
  );
  return (
    <>
      <Cluster justifyContent="space-between" alignItems="end" gap={4}>
        <ChipChoice
          label={t("show")}
          options={SHELVES}
          labelOf={(option) => t(`queue.shelves.${option}`)}
          value={shelf}
          onChange={setShelf}
        />
        <SelectChoice
          label={t("queue.kind")}
          options={["ALL", ...CONTENT_KINDS]}
          labelOf={(option) => t(`queue.kinds.${option}`)}
          value={kind}
          onChange={setKind}
        />
      </Cluster>
      <AdminList query={queue} empty={t(`queue.empty.${shelf}`)}>
        {(content) => <ContentRow key={`${content.kind} ${content.id}`} content={content} />}
      </AdminList>
    </>
  );
}
