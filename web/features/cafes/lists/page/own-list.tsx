import { PencilLine } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { Button } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { ShowMore } from "#web/ui/feedback/paged-list.tsx";
import { CitySelector } from "#web/ui/forms/city-selector.tsx";
import { ItemTools } from "./item-tools.tsx";
import { EditListDialog } from "./edit-list-dialog.tsx";
import { ListHeader, ListLoading } from "./list-header.tsx";
import { ListStops } from "./list-stops.tsx";
import {
  DeleteListDocument,
  type ListHeadFragment,
  OwnListDocument,
} from "#web/features/cafes/lists/lists.generated.ts";
import { styled } from "#web/ui/styled.tsx";
import { useArranging } from "./use-arranging.ts";

interface Props {
  id: string;
  /** The list as everyone sees it, if they can. */
  meanwhile: ReactNode;
  missing: ReactNode;
}

/** A list as its owner sees it. */
export function OwnList({ id, meanwhile, missing }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const locale = toApiLocale(useLocale());
  const query = usePagedQuery(OwnListDocument, { id, locale }, ({ viewer }) => {
    const head = viewer?.shopList;
    return head && { ...head.items, head };
  });
  const { list, status } = query;
  const arranging = useArranging(id, list?.nodes ?? []);
  useOwnAddress(status === "ready" ? list?.head.path : undefined);

  if (status === "missing") return missing;
  if (!list && meanwhile) return meanwhile;
  if (!list && status === "loading") return <ListLoading />;
  if (!list) {
    return (
      <PageHero title={t("title")}>
        <ShowMore query={query} />
      </PageHero>
    );
  }

  return (
    <>
      <ListHeader list={list.head}>
        <ListTools list={list.head} />
      </ListHeader>
      <ListStops
        list={list.head}
        items={list.nodes}
        empty={
          <EmptyState message={t("emptyOwn")}>
            <CitySelector trigger={{ variant: "outline" }} />
          </EmptyState>
        }
        toolsFor={(item, index) => (
          <ItemTools
            item={item}
            isShared={list.head.visibility !== "PRIVATE"}
            onUp={index > 0 ? () => arranging.move(item, index - 1) : undefined}
            onDown={
              index < list.nodes.length - 1 ? () => arranging.move(item, index + 1) : undefined
            }
            onRemove={() => arranging.remove(item)}
          />
        )}
      >
        <ShowMore query={query} />
      </ListStops>
      <styled.p role="status" srOnly>
        {arranging.announcement}
      </styled.p>
    </>
  );
}

/** Keeps the address bar at the list's present address, since people share what they find there. */
function useOwnAddress(wanted: string | undefined): void {
  const goOn = useGoOn();
  const { path } = splitLocale(useLocation().pathname);
  const go = useEffectEvent((to: string) => goOn(to, { replace: true, preventScrollReset: true }));
  useEffect(() => {
    if (wanted && wanted !== path) void go(wanted);
  }, [wanted, path]);
}

function ListTools({ list }: { list: ListHeadFragment }): ReactNode {
  const { t } = useTranslation("lists");
  const goOn = useGoOn();
  const [isEditing, setEditing] = useState(false);
  const [remove] = useDelete(DeleteListDocument, "ShopList");

  async function removeAndLeave(): Promise<void> {
    if (toastOutcome(await remove(list.id), t("delete.done"))) {
      await goOn(paths.myCafes, { replace: true });
    }
  }

  return (
    <>
      <Button size="sm" aria-haspopup="dialog" onClick={() => setEditing(true)}>
        <PencilLine />
        {t(list.isSaved ? "editSaved" : "edit")}
      </Button>
      {!list.isSaved && (
        <Confirm
          question={t("delete.question")}
          yes={t("delete.yes")}
          no={t("keep")}
          onConfirm={removeAndLeave}
        >
          {t("delete.action")}
        </Confirm>
      )}
      {isEditing && <EditListDialog list={list} onClose={() => setEditing(false)} />}
    </>
  );
}
