import { useQuery } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { MOST_LIST_SHOPS } from "#server/domain/community/lists.ts";
import type { MarkFragment } from "#web/features/cafes/feedback/feedback.generated.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Unanswered } from "#web/ui/feedback/unanswered.tsx";
import { Choice } from "#web/ui/forms/field.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { ListShopDocument, type ListSummaryFragment, OwnListsDocument } from "./lists.generated.ts";
import { NewListForm } from "./new-list-form.tsx";
import { RemovalDialog } from "./removal-dialog.tsx";
import { SharingBadge } from "./sharing-badge.tsx";

type Item = MarkFragment["listItems"][number];

interface Props {
  shop: { id: string; name: string };
  /** The café in the lists that have it. */
  items: readonly Item[];
  onClose: () => void;
}

/** Puts a café in the member's lists, or in a new one. Each tick is saved at once. */
export function PickerDialog({ shop, items, onClose }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const query = useQuery(OwnListsDocument, { variables: { locale: toApiLocale(useLocale()) } });
  const lists = query.data?.viewer?.shopLists;

  return (
    <Dialog title={t("picker.title", { name: shop.name })} onClose={onClose}>
      <Column>
        {!lists && <Unanswered query={query} />}
        {lists?.length === 0 && <styled.p color="muted">{t("picker.none")}</styled.p>}
        {lists && lists.length > 0 && (
          <styled.ul paddingBottom={3} borderBottomWidth="1px">
            {lists.map((list) => (
              <ListChoice
                key={list.id}
                list={list}
                shopId={shop.id}
                item={items.find((item) => item.list.id === list.id)}
              />
            ))}
          </styled.ul>
        )}
        {lists && <NewListForm shopId={shop.id} onDone={onClose} />}
      </Column>
    </Dialog>
  );
}

interface ChoiceProps {
  list: ListSummaryFragment;
  shopId: string;
  item: Item | undefined;
}

function ListChoice({ list, shopId, item }: ChoiceProps): ReactNode {
  const { t } = useTranslation("lists");
  /** The choice that is on its way to the server. */
  const [pending, setPending] = useState<boolean>();
  const [isAsking, setAsking] = useState(false);
  const [write] = useWrite(ListShopDocument, {
    refusals: { FORBIDDEN: t("full", { most: MOST_LIST_SHOPS }), NOT_FOUND: t("gone") },
  });

  async function choose(listed: boolean): Promise<void> {
    if (pending !== undefined) return;
    setPending(listed);
    toastOutcome(await write({ input: { listId: list.id, shopId, listed } }));
    setPending(undefined);
  }

  return (
    <li>
      <Choice
        checked={pending ?? item !== undefined}
        onChange={() => (item?.note ? setAsking(true) : void choose(!item))}
        label={
          <Cluster as="span" flex="1" justifyContent="space-between" rowGap={0} paddingBlock={2}>
            <styled.bdi overflowWrap="anywhere">{list.name}</styled.bdi>
            <SharingBadge list={list} />
          </Cluster>
        }
      />
      {isAsking && item?.note && (
        <RemovalDialog
          note={item.note}
          onConfirm={() => void choose(false)}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
