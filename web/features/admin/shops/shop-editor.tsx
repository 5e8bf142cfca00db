import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Aside } from "#web/features/admin/rows.ts";
import {
  detailsOf,
  fieldsOf,
  shopDraftName,
  type ShopFields,
} from "#web/features/admin/shop-form/fields.ts";
import { ShopForm } from "#web/features/admin/shop-form/shop-form.tsx";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { toCity } from "#web/lib/cities/city.ts";
import { type Saved, useDraft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { DiscardButton } from "#web/ui/forms/draft-notices.tsx";
import { SubmitButton } from "#web/ui/forms/form.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { EditedValues } from "./edited-values.tsx";
import { MergeForm } from "./merge-form.tsx";
import {
  CloseShopDocument,
  EditShopDocument,
  ReopenShopDocument,
  ShopRecordDocument,
  type ShopRecordFragment,
} from "./shops.generated.ts";
import { ValueSources } from "./value-sources.tsx";

interface Props {
  opened: ShopRecordFragment;
  onDone: () => void;
}

/** Each of its writes names the revision that it shows, so none undoes another admin's. */
export function ShopEditor({ opened, onDone }: Props): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const locale = toApiLocale(useLocale());
  const [record, setRecord] = useState(opened);
  const [survivor, setSurvivor] = useState<ShopRecordFragment["shop"]>();
  const [isMerging, setMerging] = useState(false);
  const { id, state } = record.shop;
  const isClosed = state === "CLOSED";
  const [edit, isSaving] = useAdminWrite(EditShopDocument);
  const [toggle, isToggling] = useAdminWrite(isClosed ? ReopenShopDocument : CloseShopDocument);

  /** The id of a shop that has been merged leads to another, which these edits were not meant for. */
  async function readAgain(): Promise<Saved<ShopFields> | undefined> {
    const answer = await query(ShopRecordDocument, { id, locale }).catch(() => undefined);
    const latest = answer?.viewer?.admin?.shopRecord;
    if (latest?.shop.id !== id) {
      setSurvivor(latest?.shop);
      return undefined;
    }
    setRecord(latest);
    return savedOf(latest);
  }

  const draft = useDraft(shopDraftName(id), savedOf(record), readAgain);

  async function save(): Promise<Outcome<unknown>> {
    const outcome = await draft.send((fields, { expectedRevision }) =>
      edit({ input: { id, details: detailsOf(fields), expectedRevision } }),
    );
    toastOutcome(outcome, t("shops.saved"));
    return outcome;
  }

  async function closeOrReopen(): Promise<void> {
    const done = isClosed ? t("shops.reopened") : t("shops.closed");
    const { ok } = await toggle({ id, expectedRevision: record.revision }, done);
    if (ok && !draft.isDirty) onDone();
    else await readAgain();
  }

  return (
    <Column>
      {survivor ? (
        <Notice role="alert" tone="bad" tabIndex={-1} outline="none" ref={focusOnce}>
          {t("merge.meanwhile")}{" "}
          <Link to={paths.adminShop(survivor.id)} target="_blank">
            {survivor.name}
          </Link>
        </Notice>
      ) : (
        <Cluster>
          <Button
            size="sm"
            variant="outline"
            disabled={isSaving || isToggling}
            onClick={() => void closeOrReopen()}
          >
            {isClosed ? t("shops.reopen") : t("shops.close")}
          </Button>
          <Button
            size="sm"
            variant="outline"
            aria-expanded={isMerging}
            onClick={() => setMerging(!isMerging)}
          >
            {t("merge.open")}
          </Button>
        </Cluster>
      )}
      {isMerging && !survivor ? (
        <MergeForm
          record={record}
          hasEdits={draft.isDirty}
          onRefused={() => void readAgain()}
          onDone={() => {
            draft.discard();
            onDone();
          }}
        />
      ) : (
        <>
          <Aside>{t("shops.editHint")}</Aside>
          <EditedValues record={record} onChanged={() => void readAgain()} />
          <ValueSources record={record} />
          <ShopForm
            city={toCity(record.shop.city)}
            draft={draft}
            neighbors={record.neighbors}
            onSubmit={save}
            onSuccess={onDone}
          >
            <SubmitButton disabled={isToggling || survivor !== undefined}>
              {t("shops.save")}
            </SubmitButton>
            <DiscardButton draft={draft} onDiscarded={onDone}>
              {t("common:actions.cancel")}
            </DiscardButton>
          </ShopForm>
        </>
      )}
    </Column>
  );
}

function savedOf({ details, revision }: ShopRecordFragment): Saved<ShopFields> {
  return { values: fieldsOf(details), revision };
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}
