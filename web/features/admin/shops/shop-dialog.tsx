import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Quote } from "#web/features/admin/rows.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { ShopEditor } from "./shop-editor.tsx";
import { ShopRecordDocument } from "./shops.generated.ts";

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
  // Not cached: the editor copies the record once, and must not start from an old one.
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
      {record && <ShopEditor opened={record} onDone={onClose} />}
    </Dialog>
  );
}
