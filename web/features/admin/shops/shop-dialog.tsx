import { useQuery } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { findCity } from "#server/domain/cafes/cities.ts";
import { Aside, Quote } from "#web/features/admin/rows.ts";
import { ShopForm } from "#web/features/admin/shop-form/shop-form.tsx";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { SubmitButton } from "#web/ui/forms/form.tsx";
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
  // Not cached: the form copies the record once, and must not start from an old one.
  const { data, loading } = useQuery(ShopRecordDocument, {
    variables: { id, locale },
    fetchPolicy: "no-cache",
  });
  const record = data?.viewer?.admin?.shopRecord;

  return (
    <Dialog title={record?.shop.name ?? t("shops.edit")} width="42rem" onClose={onClose}>
      {note && <Quote marginBottom={4}>{note}</Quote>}
      {!record && loading && <Loading minHeight="60dvh" />}
      {!record && !loading && (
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
  const [isMerging, setMerging] = useState(false);
  const { id, state } = record.shop;
  const isClosed = state === "CLOSED";
  const [edit, isSaving] = useAdminWrite(EditShopDocument);
  const [toggle, isToggling] = useAdminWrite(isClosed ? ReopenShopDocument : CloseShopDocument);
  const city = findCity(record.shop.city.id);
  if (!city) return null;

  async function closeOrReopen(): Promise<void> {
    const outcome = await toggle({ id }, isClosed ? t("shops.reopened") : t("shops.closed"));
    if (outcome.ok) onDone();
  }

  return (
    <Column>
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
      {isMerging ? (
        <MergeForm record={record} onDone={onDone} />
      ) : (
        <>
          <Aside>{t("shops.editHint")}</Aside>
          <ShopForm
            city={city}
            initial={record.details}
            neighbors={record.neighbors}
            onSubmit={(details) => edit({ input: { id, details } }, t("shops.saved"))}
            onSuccess={onDone}
          >
            <SubmitButton disabled={isToggling}>{t("shops.save")}</SubmitButton>
            <Button variant="ghost" onClick={onDone}>
              {t("common:actions.cancel")}
            </Button>
          </ShopForm>
        </>
      )}
    </Column>
  );
}
