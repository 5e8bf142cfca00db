import { useApolloClient, useQuery } from "@apollo/client/react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { Aside, Row } from "#web/features/admin/rows.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { useCities } from "#web/features/admin/use-cities.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import {
  type RecentImportFragment,
  RecentImportsDocument,
  UndoShopImportDocument,
} from "./recent-imports.generated.ts";

type Counts = Partial<
  Record<"added" | "updated" | "unchanged" | "removed" | "restored" | "kept", number>
>;

export function RecentImports(): ReactNode {
  const { t } = useTranslation("admin");
  const { data, error } = useQuery(RecentImportsDocument, {
    variables: { locale: toApiLocale(useLocale()) },
  });
  const imports = data?.viewer?.admin?.shopImports;
  if (!imports) return error ? <Notice tone="bad">{t("imports.failed")}</Notice> : <Loading />;
  if (imports.length === 0) return <Aside>{t("imports.empty")}</Aside>;
  return (
    <ul>
      {imports.map((one) => (
        <RecentImport key={one.id} {...one} />
      ))}
    </ul>
  );
}

/** An upload is no mutation, so the list has to be told of it. */
export function useListedImport(importId: string | null | undefined): void {
  const client = useApolloClient();
  useEffect(() => {
    if (importId)
      void Promise.allSettled([client.refetchQueries({ include: [RecentImportsDocument] })]);
  }, [client, importId]);
}

function RecentImport(past: RecentImportFragment): ReactNode {
  const { id, cityId, createdAt, added, updated, unchanged, undoing } = past;
  const { t } = useTranslation(["admin", "common"]);
  const language = LANGUAGE_TAGS[useLocale()];
  const city = useCities().nameOf(cityId);
  const [undo, isBusy] = useAdminWrite(UndoShopImportDocument);

  function inWords(counts: Counts): string {
    return Object.entries(counts)
      .map(
        ([name, count]) =>
          `${t(`import.counts.${name as keyof Counts}`)}\u00a0${count.toLocaleString(language)}`,
      )
      .join(" · ");
  }

  return (
    <Row gridTemplateColumns="minmax(0, 1fr)" rowGap={1}>
      <div>
        <styled.h4 fontWeight="700">{city}</styled.h4>
        <Aside>
          <Timestamp iso={createdAt} />
        </Aside>
        <p>{inWords({ added, updated, unchanged })}</p>
      </div>
      {undoing ? (
        <Aside>
          {t("imports.undoneWith", {
            counts: inWords({
              removed: undoing.removed,
              restored: undoing.restored,
              kept: undoing.kept,
            }),
          })}
        </Aside>
      ) : (
        <Cluster>
          <Confirm
            question={t("imports.question")}
            yes={t("imports.undo")}
            no={t("imports.keep")}
            disabled={isBusy}
            onConfirm={() => undo({ id }, t("imports.undone"))}
          >
            {t("common:actions.undo")}
          </Confirm>
        </Cluster>
      )}
      {undoing && undoing.keptShops.length > 0 && (
        <Cluster fontSize="sm">
          <Aside>{t("imports.kept")}</Aside>
          {undoing.keptShops.map((shop, index) => (
            <Link key={index} to={paths.adminShop(shop.id)}>
              {shop.name}
            </Link>
          ))}
        </Cluster>
      )}
    </Row>
  );
}
