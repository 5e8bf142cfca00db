import { RefreshCw, RotateCw, Trash2, X } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { useTranslation } from "react-i18next";
import { photoUrl } from "#server/domain/photos/photo.ts";
import { Button } from "#web/ui/button.ts";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { FileButton } from "#web/ui/forms/file-button.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { Upload } from "./upload-queue.ts";
import type { Photos } from "./use-photos.ts";

const Tile = styled("li", { base: { bg: "sunken", borderRadius: "md", minWidth: 0 } });

const Preview = styled("img", {
  base: { width: "full", aspectRatio: "1", objectFit: "cover", borderTopRadius: "md" },
});

const Actions = styled("div", {
  base: { display: "flex", alignItems: "center", justifyContent: "space-evenly" },
});

/** The draft's photos in order, each replaced for the moment by an upload that will take its place. */
export function PhotoTiles({ photos }: { photos: Photos }): ReactNode {
  const { t } = useTranslation("diary");
  const { ids, uploads, count } = photos;
  return (
    <Box
      as="ul"
      display="grid"
      gridTemplateColumns="repeat(auto-fill, minmax(6.75rem, 1fr))"
      gap={3}
    >
      {ids.map((id, index) => {
        const position = index + 1;
        const upload = uploads.find(({ replaces }) => replaces === id);
        if (upload) return <UploadTile key={id} upload={upload} photos={photos} />;
        return (
          <Tile key={id}>
            <Preview
              src={photoUrl(id, "thumbnail")}
              alt={t("photos.nth", { position, total: count })}
            />
            <Actions>
              <FileButton
                variant="ghost"
                size="icon"
                aria-label={t("photos.replace", { position })}
                onFiles={([file]) => photos.replace(id, file)}
              >
                <RefreshCw />
              </FileButton>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t("photos.remove", { position })}
                onClick={() => photos.remove(id)}
              >
                <Trash2 />
              </Button>
            </Actions>
          </Tile>
        );
      })}
      {uploads
        .filter(({ replaces }) => !replaces || !ids.includes(replaces))
        .map((upload) => (
          <UploadTile key={upload.key} upload={upload} photos={photos} />
        ))}
    </Box>
  );
}

function UploadTile({ upload, photos }: { upload: Upload; photos: Photos }): ReactNode {
  const { t } = useTranslation("diary");
  const { file, failure, progress } = upload;
  const { name } = file;
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );

  return (
    <Tile>
      <Preview ref={show} alt="" opacity={0.5} />
      <Actions>
        {failure ? (
          <Button
            variant="ghost"
            size="icon"
            color="bad"
            aria-label={t("photos.retry", { name })}
            onClick={() => photos.retry(upload)}
          >
            <RotateCw />
          </Button>
        ) : (
          <ProgressBar aria-label={t("photos.uploading", { name })} value={progress} width="50%" />
        )}
        <Button
          variant="ghost"
          size="icon"
          aria-label={t("photos.cancel", { name })}
          onClick={() => photos.cancel(upload)}
        >
          <X />
        </Button>
      </Actions>
    </Tile>
  );
}
