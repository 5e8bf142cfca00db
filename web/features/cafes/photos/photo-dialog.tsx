import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { ReportButton } from "#web/ui/community/report-button.tsx";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import { DeleteShopPhotoDocument, type ShopPhotoFragment } from "./photos.generated.ts";

interface Props {
  photo: ShopPhotoFragment;
  shopName: string;
  onClose: () => void;
}

export function PhotoDialog({ photo, shopName, onClose }: Props): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { id, author } = photo;
  const isOwn = useAuth().member?.id === author.id;
  const [remove, isRemoving] = useDelete(DeleteShopPhotoDocument, "ShopPhoto");

  return (
    <Dialog title={shopName} width="52rem" onClose={onClose}>
      <styled.img
        src={photo.url}
        alt={t("photos.of", { name: shopName })}
        htmlWidth={photo.width}
        htmlHeight={photo.height}
        width="full"
        maxHeight="60dvh"
        objectFit="contain"
        bg="sunken"
        borderRadius="md"
      />
      <Cluster justifyContent="space-between" marginTop={3}>
        <styled.p fontSize="sm" color="muted">
          <AuthorName author={author} /> · <Timestamp iso={photo.createdAt} />
        </styled.p>
        {isOwn ? (
          <Confirm
            question={t("photos.deleteQuestion")}
            yes={t("comments.confirmDelete")}
            no={t("common:actions.cancel")}
            disabled={isRemoving}
            onConfirm={async () => toastOutcome(await remove(id), t("photos.deleted"))}
          >
            <Trash2 />
            {t("photos.delete")}
          </Confirm>
        ) : (
          <ReportButton kind="PHOTO" id={id} authorId={author.id} />
        )}
      </Cluster>
    </Dialog>
  );
}
