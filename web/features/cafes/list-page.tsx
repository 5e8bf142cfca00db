import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { itemList } from "#web/lib/guides/item-list.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageMeta, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { Button } from "#web/ui/button.ts";
import { ReportButton } from "#web/ui/community/report-button.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { ListHeader, ListLoading } from "./lists/page/list-header.tsx";
import { ListStops } from "./lists/page/list-stops.tsx";
import { SharedListDocument, type SharedListQuery } from "./lists/lists.generated.ts";
import { OwnList } from "./lists/page/own-list.tsx";

type SharedList = NonNullable<SharedListQuery["shopList"]>;

interface Data {
  readonly meta: PageMeta;
  /** Missing for a private list too, which its owner's browser then reads. */
  readonly list?: SharedList;
}

export const page = definePage({ namespaces: ["cafes", "lists"], load, Component: ListPage });

async function load({ params, query, i18n, locale, urlOf }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "lists");
  const { shopList: list } = await query(SharedListDocument, {
    id: params.listId ?? "",
    locale: toApiLocale(locale),
  });
  if (!list) return { meta: { status: 404, title: t("title"), description: t("description") } };

  const meta = { title: list.name, description: list.notes ?? t("description") };
  if (list.visibility !== "PUBLIC") return { meta: { ...meta, noIndex: true }, list };

  const shops = list.items.nodes.map(({ shop }) => ({
    name: shop.name,
    url: urlOf(paths.shop(shop.id)),
  }));
  // The address may be a link from before the list was public.
  const canonicalPath = list.path;
  return { meta: { ...meta, canonicalPath, structuredData: [itemList(list.name, shops)] }, list };
}

function ListPage({ list, params }: Data & PageProps): ReactNode {
  const { member, loading } = useAuth();
  const { listId = "" } = params;
  const id = list?.id ?? listId;
  const shared = list && <Shared key={id} list={list} />;
  const mayOwn = member && (!list || list.author.id === member.id);

  if (mayOwn) return <OwnList key={id} id={id} meanwhile={shared} missing={<Missing />} />;
  return shared ?? (loading ? <ListLoading /> : <Missing />);
}

function Shared({ list }: { list: SharedList }): ReactNode {
  const { t } = useTranslation("lists");
  return (
    <>
      <ListHeader list={list}>
        <ReportButton kind="LIST" id={list.id} authorId={list.author.id} />
      </ListHeader>
      <ListStops list={list} items={list.items.nodes} empty={<EmptyState message={t("empty")} />} />
    </>
  );
}

function Missing(): ReactNode {
  const { t } = useTranslation("lists");
  const { member, setDialogOpen } = useAuth();
  return (
    <DeadEnd title={t("missing.title")} message={t("missing.message")}>
      {!member && (
        <Button variant="outline" onClick={() => setDialogOpen(true)}>
          {t("missing.signIn")}
        </Button>
      )}
    </DeadEnd>
  );
}
