import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Aside } from "#web/features/admin/rows.ts";
import type { ShopLineFragment } from "#web/features/admin/shop-form/shop-form.generated.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "#web/ui/button.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import { Choice, Fieldset } from "#web/ui/forms/field.tsx";
import { Column } from "#web/ui/layout.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { styled } from "#web/ui/styled.tsx";
import {
  AdminShopsDocument,
  MergeShopsDocument,
  type ShopRecordFragment,
} from "./shops.generated.ts";

const PAGE_SIZE = 8;

interface Props {
  record: ShopRecordFragment;
  /** Whether the shop has unsaved changes. */
  hasEdits: boolean;
  onRefused: () => void;
  onDone: () => void;
}

/** Merges the shop into another: one of its neighbors, or one that is searched for. */
export function MergeForm({ record, hasEdits, onRefused, onDone }: Props): ReactNode {
  const { shop, neighbors, revision } = record;
  const { t } = useTranslation(["admin", "cafes"]);
  const [write, isBusy] = useAdminWrite(MergeShopsDocument);
  const [typed, setTyped] = useState("");
  const [survivor, setSurvivor] = useState<ShopLineFragment>();
  const search = useSettled(typed).trim();

  async function merge(survivorId: string): Promise<void> {
    const input = { duplicateId: shop.id, survivorId, expectedRevision: revision };
    if ((await write({ input }, t("merge.done"))).ok) onDone();
    else onRefused();
  }

  const choices = (shops: readonly ShopLineFragment[]): ReactNode =>
    shops
      .filter((other) => other.id !== shop.id)
      .map((other) => (
        <Choice
          key={other.id}
          type="radio"
          name="survivor"
          checked={other.id === survivor?.id}
          onChange={() => setSurvivor(other)}
          label={
            <styled.span paddingBlock={1}>
              {other.name}
              <Aside as="span" display="block">
                {other.address}
              </Aside>
            </styled.span>
          }
        />
      ));

  return (
    <Column>
      <div>
        <SearchField label={t("cafes:search")} value={typed} onChange={setTyped} />
      </div>
      <Fieldset label={t("merge.survivor")}>
        {search === "" && neighbors.length === 0 && <Aside>{t("merge.noneNearby")}</Aside>}
        {search === "" ? (
          choices(neighbors.map((neighbor) => neighbor.shop))
        ) : (
          <SearchResults cityId={shop.city.id} search={search}>
            {choices}
          </SearchResults>
        )}
      </Fieldset>
      {survivor && (
        <DialogActions>
          <Notice role="status" width="full">
            {t("merge.warning", { duplicate: shop.name, survivor: survivor.name })}
            {hasEdits && <styled.p fontWeight="700">{t("merge.dropsEdits")}</styled.p>}
          </Notice>
          <Button disabled={isBusy} onClick={() => void merge(survivor.id)}>
            {t("merge.confirm")}
          </Button>
        </DialogActions>
      )}
    </Column>
  );
}

interface ResultsProps {
  cityId: string;
  search: string;
  children: (shops: readonly ShopLineFragment[]) => ReactNode;
}

function SearchResults({ cityId, search, children }: ResultsProps): ReactNode {
  const { t } = useTranslation("cafes");
  const locale = toApiLocale(useLocale());
  const results = usePagedQuery(
    AdminShopsDocument,
    { cityId, search, locale, shelf: "LISTED", first: PAGE_SIZE },
    ({ viewer }) => viewer?.admin?.page,
  );
  return (
    <PagedList query={results} empty={<Aside>{t("results.none")}</Aside>}>
      {(shops) => <div>{children(shops)}</div>}
    </PagedList>
  );
}
