import { chakra } from "@chakra-ui/react";
import { Bookmark, Flag, PencilLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { RatedShop, ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { StarPicker } from "#web/ui/forms/star-picker.tsx";
import { ReportDialog } from "./report-dialog.tsx";
import { useShopMark } from "./use-shop-mark.ts";

interface Props {
  shop: ShopSummary;
  /** For a view that keeps the shop's average outside the cache. */
  onRated?: (shop: RatedShop) => void;
}

/** Rating, saving and reporting a shop. */
export function ShopFeedback({ shop, onRated }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const { member, afterSignIn } = useAuth();
  const mark = useShopMark(shop.id);
  const [isReporting, setReporting] = useState(false);

  async function report(): Promise<void> {
    if (member ?? (await afterSignIn(() => Promise.resolve(true)))) setReporting(true);
  }

  return (
    <Column gap={2} _print={{ display: "none" }}>
      <Cluster rowGap={0}>
        <chakra.span aria-hidden fontWeight="600">
          {t("rating.yours")}
        </chakra.span>
        <StarPicker
          label={t("rating.yours")}
          value={mark.stars}
          onChange={(stars) => void mark.rate(stars).then((rated) => rated && onRated?.(rated))}
        />
      </Cluster>
      <Cluster>
        <Button
          variant="outline"
          size="sm"
          aria-pressed={mark.saved}
          onClick={() => void mark.save(!mark.saved)}
        >
          <Bookmark fill={mark.saved ? "currentColor" : "none"} />
          {mark.saved ? t("saved") : t("save")}
        </Button>
        <Button variant="ghost" size="sm" onClick={() => void report()}>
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
      {isReporting && member && <ReportDialog shop={shop} onClose={() => setReporting(false)} />}
    </Column>
  );
}
