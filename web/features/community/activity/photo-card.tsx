import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Card, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { ActivityPhotoFragment } from "./activity.generated.ts";
import { Byline } from "./byline.tsx";

export function PhotoCard({ photo }: { photo: ActivityPhotoFragment }): ReactNode {
  const { t } = useTranslation("community");
  const { id, name, city } = photo.shop;
  return (
    <Card as="li" padded={false} display="grid" gridTemplateColumns={{ sm: "2fr 3fr" }}>
      <styled.img
        src={photo.thumbnailUrl}
        alt={t("item.photoOf", { name })}
        loading="lazy"
        width="full"
        aspectRatio="4 / 3"
        objectFit="cover"
        bg="sunken"
      />
      <Column gap={2} padding={5} justifyContent="center">
        <styled.p textStyle="eyebrow" color="muted">
          {t("item.photo")} · {city.name}
        </styled.p>
        <styled.h3 textStyle="subheading" overflowWrap="anywhere">
          <Link to={paths.shop(id)} variant="card">
            {name}
          </Link>
        </styled.h3>
        <Byline kind="PHOTO" {...photo} />
      </Column>
    </Card>
  );
}
