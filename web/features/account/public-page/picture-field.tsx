import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useUpload } from "#web/lib/photos/use-upload.ts";
import { Button } from "#web/ui/button.ts";
import { Portrait } from "#web/ui/community/portrait.tsx";
import { FileButton } from "#web/ui/forms/file-button.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { EditPublicPageDocument } from "./public-page.generated.ts";

/** A picture is saved as soon as it is chosen. */
export function PictureField({ url }: { url: string | null }): ReactNode {
  const { t } = useTranslation(["account", "common"]);
  const upload = useUpload(t("common:errors.noAnswer"));
  const [edit] = useWrite(EditPublicPageDocument);
  const [isBusy, setBusy] = useState(false);

  async function save(file: File | null): Promise<void> {
    setBusy(true);
    const photo = file && (await upload(file));
    toastOutcome(
      photo?.ok === false ? photo : await edit({ input: { pictureId: photo?.result.id ?? null } }),
    );
    setBusy(false);
  }

  return (
    <Cluster gap={4} flexWrap="nowrap" marginTop={2} aria-busy={isBusy}>
      <Portrait url={url} width={20} />
      <Column gap={2}>
        <Cluster>
          <FileButton
            variant="outline"
            size="sm"
            disabled={isBusy}
            onFiles={([file]) => void save(file)}
          >
            {t("publicPage.choosePicture")}
          </FileButton>
          {url && (
            <Button variant="ghost" size="sm" disabled={isBusy} onClick={() => void save(null)}>
              {t("publicPage.removePicture")}
            </Button>
          )}
        </Cluster>
        <styled.p fontSize="sm" color="muted">
          {t("publicPage.pictureHint")}
        </styled.p>
      </Column>
    </Cluster>
  );
}
