import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { findCity } from "#server/domain/cafes/cities.ts";
import { Aside, Quote } from "#web/features/admin/rows.ts";
import { ShopForm } from "#web/features/admin/shop-form/shop-form.tsx";
import { useAction } from "#web/features/admin/use-action.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { query } from "#web/lib/api/query.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { MergeForm } from "./merge-form.tsx";
import {
  CloseShopDocument,
  EditShopDocument,
  ReopenShopDocument,
  ShopRecordDocument,
  type ShopRecordFragment,
} from "./shops.generated.ts";

interface Props {
  id: string;
  /** A member's words, to have in view while editing. */
  note?: string | null;
  onClose: () => void;
}

/** Edits, closes, reopens or merges one shop. */
export function ShopDialog({ id, note, onClose }: Props): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const locale = toApiLocale(useLocale());
  const [record, setRecord] = useState<ShopRecordFragment | null>();

  useEffect(() => {
    query(ShopRecordDocument, { id, locale }).then(
      ({ viewer }) => setRecord(viewer?.admin?.shopRecord ?? null),
      () => setRecord(null),
    );
  }, [id, locale]);

  return (
    <Dialog title={record?.shop.name ?? t("shops.edit")} width="42rem" onClose={onClose}>
      {note && <Quote marginBottom={4}>{note}</Quote>}
      {record === undefined && <Loading minHeight="60dvh" />}
      {record === null && (
        <Notice role="alert" tone="bad">
          {t("cafes:detailsFailed")}
        </Notice>
      )}
      {record && <Editor record={record} onDone={onClose} />}
    </Dialog>
  );
}

function Editor({ record, onDone }: { record: ShopRecordFragment; onDone: () => void }): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const { act, isBusy } = useAction();
  const [isMerging, setMerging] = useState(false);
  const { id, state } = record.shop;
  const city = findCity(record.shop.city.id);
  if (!city) return null;

  const finish = (action: Promise<boolean>): void => void action.then((done) => done && onDone());
  const toggle = (): Promise<boolean> =>
    state === "CLOSED"
      ? act(ReopenShopDocument, { id }, t("shops.reopened"))
      : act(CloseShopDocument, { id }, t("shops.closed"));

  return (
    <Column>
      <Cluster>
        <Button size="sm" variant="outline" disabled={isBusy} onClick={() => finish(toggle())}>
          {state === "CLOSED" ? t("shops.reopen") : t("shops.close")}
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
      {isMerging ? (
        <MergeForm record={record} onDone={onDone} />
      ) : (
        <>
          <Aside>{t("shops.editHint")}</Aside>
          <ShopForm
            city={city}
            initial={record.details}
            neighbors={record.neighbors}
            onSubmit={(details) =>
              finish(act(EditShopDocument, { input: { id, details } }, t("shops.saved")))
            }
          >
            <Button type="submit" disabled={isBusy}>
              {t("shops.save")}
            </Button>
            <Button variant="ghost" onClick={onDone}>
              {t("common:actions.cancel")}
            </Button>
          </ShopForm>
        </>
      )}
    </Column>
  );
}
