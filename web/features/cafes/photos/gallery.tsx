import { Camera } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useMembersDialog } from "#web/lib/session/use-members-dialog.ts";
import { useMuted } from "#web/lib/session/use-muted.ts";
import { Button } from "#web/ui/button.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { PhotoDialog } from "./photo-dialog.tsx";
import { ShopPhotosDocument } from "./photos.generated.ts";

const AddPhotoDialog = lazy(async () => ({
  default: (await import("./add-photo-dialog.tsx")).AddPhotoDialog,
}));

export function Gallery({ shop }: { shop: { id: string; name: string } }): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const muted = useMuted();
  const photos = usePagedQuery(ShopPhotosDocument, { shopId: shop.id }, (data) => {
    const page = data.shop?.page;
    return page && { ...page, nodes: page.nodes.filter(({ author }) => !muted.has(author.id)) };
  });
  const adding = useMembersDialog();
  const [openId, setOpenId] = useState<string>();
  const open = photos.list?.nodes.find(({ id }) => id === openId);

  return (
    <Column>
      <PagedList query={photos} empty={<styled.p color="muted">{t("photos.empty")}</styled.p>}>
        {(all) => (
          <styled.ul
            display="grid"
            gridTemplateColumns="repeat(auto-fill, minmax(8.5rem, 1fr))"
            gap={3}
          >
            {all.map(({ id, thumbnailUrl, author }) => (
              <li key={id}>
                <styled.button
                  type="button"
                  width="full"
                  textAlign="start"
                  onClick={() => setOpenId(id)}
                >
                  <styled.img
                    src={thumbnailUrl}
                    alt={t("photos.of", { name: shop.name })}
                    loading="lazy"
                    width="full"
                    aspectRatio="4 / 3"
                    objectFit="cover"
                    bg="sunken"
                    borderRadius="md"
                  />
                  <styled.span display="block" marginTop={1} fontSize="xs" color="muted" truncate>
                    {t("photos.credit", { name: author.fullName ?? t("common:account.anonymous") })}
                  </styled.span>
                </styled.button>
              </li>
            ))}
          </styled.ul>
        )}
      </PagedList>
      <Button
        variant="outline"
        size="sm"
        alignSelf="start"
        _print={{ display: "none" }}
        onClick={adding.open}
      >
        <Camera />
        {t("photos.add")}
      </Button>
      {open && (
        <PhotoDialog photo={open} shopName={shop.name} onClose={() => setOpenId(undefined)} />
      )}
      {adding.isOpen && (
        <OnDemand onFail={adding.close}>
          <AddPhotoDialog shopId={shop.id} onClose={adding.close} />
        </OnDemand>
      )}
    </Column>
  );
}
