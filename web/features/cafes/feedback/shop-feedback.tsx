import { Flag, PencilLine } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShopDetailsFragment } from "#web/features/cafes/listing/shop-details.generated.ts";
import type { RatedShop, ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { ListButtons } from "#web/features/cafes/lists/list-buttons.tsx";
import { useAuth } from "#web/lib/session/auth.tsx";
import { paths } from "#web/lib/paths.ts";
import { useMembersDialog } from "#web/lib/session/use-members-dialog.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import { styled } from "#web/ui/styled.tsx";
import { useShopMark } from "./use-shop-mark.ts";

const ReportDialog = lazy(async () => ({
  default: (await import("./report-dialog.tsx")).ReportDialog,
}));

interface Props {
  shop: ShopSummary;
  /** A report waits for them. */
  details: ShopDetailsFragment | null | undefined;
  /** For a view that keeps the shop's average outside the cache. */
  onRated?: (shop: RatedShop) => void;
}

/** Rating, saving and reporting a shop. */
export function ShopFeedback({ shop, details, onRated }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const { member } = useAuth();
  const mark = useShopMark(shop.id);
  const reporting = useMembersDialog();

  return (
    <Column gap={2} _print={{ display: "none" }}>
      <Cluster rowGap={0}>
        <styled.span aria-hidden fontWeight="600">
          {t("rating.yours")}
        </styled.span>
        <StarPicker
          label={t("rating.yours")}
          value={mark.stars}
          onChange={(stars) => void mark.rate(stars).then((rated) => rated && onRated?.(rated))}
        />
      </Cluster>
      <Cluster>
        <ListButtons shop={shop} mark={mark} />
        <Button variant="ghost" size="sm" onClick={reporting.open}>
          <Flag />
          {t("report.open")}
        </Button>
        {member?.isAdmin && (
          <ButtonLink variant="ghost" size="sm" to={paths.adminShop(shop.id)}>
            <PencilLine />
            {t("edit")}
          </ButtonLink>
        )}
      </Cluster>
      {reporting.isOpen && details && (
        <OnDemand onFail={reporting.close}>
          <ReportDialog shop={{ ...details, ...shop }} onClose={reporting.close} />
        </OnDemand>
      )}
    </Column>
  );
}
