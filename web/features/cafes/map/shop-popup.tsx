import { MessageCircle, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { OpenStatusLine } from "#web/features/cafes/hours/open-status.tsx";
import { ShopFacts } from "#web/features/cafes/listing/shop-facts.tsx";
import { namesOf, type ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { useMapEngine } from "#web/ui/map/engine.ts";
import { styled } from "#web/ui/styled.tsx";
import { CommentsDialog } from "./comments-dialog.tsx";

interface Props {
  shop: ShopSummary;
  status: ReactNode;
  /** For one that was opened from its marker, so that the keyboard goes on from there. */
  takesFocus: boolean;
  onShowDetails: () => void;
  onClose: () => void;
}

export function ShopPopup({ shop, status, takesFocus, onShowDetails, onClose }: Props): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { Popup } = useMapEngine();
  const [name, second] = namesOf(shop, useLocale());
  const [showsComments, setShowsComments] = useState(false);
  // These chains' values are mostly the brand's, and would be the same in every popup.
  const isBrief = BRANDS[shop.brandId].typical !== undefined;

  const content = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) content.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  return (
    <>
      <Popup
        {...shop.coordinates}
        anchor="bottom"
        offset={26}
        maxWidth="300px"
        closeButton={false}
        closeOnClick={false}
        focusAfterOpen={false}
      >
        <Column
          ref={content}
          role="group"
          tabIndex={-1}
          outline="none"
          aria-label={t("popup", { name })}
          gap={1.5}
          onKeyDown={(event) => {
            if (event.key === "Escape") onClose();
          }}
        >
          <styled.p textStyle="subheading" paddingRight={8}>
            <Link to={paths.shop(shop.id)} variant="plain">
              {name}
            </Link>
          </styled.p>
          {[second, shop.address, shop.district].filter(Boolean).map((line, index) => (
            <styled.p key={index} color="muted" lineHeight="1.3">
              {line}
            </styled.p>
          ))}
          <Cluster _empty={{ display: "none" }}>
            {isBrief ? <OpenStatusLine state={shop.state} opening={undefined} /> : status}
          </Cluster>
          {!isBrief && <ShopFacts shop={shop} mostFeatures={3} />}
          <Cluster marginTop={1} gap={1.5}>
            <Button size="sm" paddingInline={3} onClick={onShowDetails}>
              {t("showDetails")}
            </Button>
            <Button
              variant="outline"
              size="sm"
              paddingInline={3}
              gap={1}
              onClick={() => setShowsComments(true)}
            >
              <MessageCircle />
              {t("comments.title")}
            </Button>
          </Cluster>
          <Button
            variant="ghost"
            size="icon"
            position="absolute"
            top={1}
            right={1}
            aria-label={t("common:actions.close")}
            onClick={onClose}
          >
            <X />
          </Button>
        </Column>
      </Popup>
      {showsComments && <CommentsDialog shop={shop} onClose={() => setShowsComments(false)} />}
    </>
  );
}
