import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { MappedOriginFragment } from "./home-origins.generated.ts";

/** It lies over the southern oceans, clear of every pin. */
const Panel = styled("article", {
  base: {
    position: "absolute",
    right: 2,
    left: { base: 2, sm: "auto" },
    bottom: { base: 2, md: 10 },
    zIndex: 5,
    display: "flex",
    width: { sm: "23rem" },
    bg: "surface",
    borderRadius: "md",
    boxShadow: "float",
    fontSize: "sm",
    lineHeight: "1.35",
    overflow: "clip",
    animation: "fade .15s",
  },
});

interface Props {
  origin: MappedOriginFragment;
  hasLink: boolean;
}

export function OriginCard({ origin, hasLink }: Props): ReactNode {
  const { t } = useTranslation("origins");
  return (
    <Panel aria-label={origin.country} pointerEvents={hasLink ? "auto" : "none"}>
      <Illustration
        name={`origins/${origin.id}`}
        alt=""
        width={28}
        aspectRatio="auto"
        hideBelow="sm"
      />
      <Column gap={1} padding={4}>
        <styled.h3 textStyle="subheading">{origin.country}</styled.h3>
        <styled.p color="muted">{origin.region}</styled.p>
        <p>{origin.characteristics.flavors.join(" · ")}</p>
        {hasLink && (
          <Link to={paths.origin(origin.id)} paddingBlock={1} fontWeight="600">
            {t("open")}
          </Link>
        )}
      </Column>
    </Panel>
  );
}
