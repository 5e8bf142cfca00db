import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { Aside, Quote, Row, RowTitle } from "#web/features/admin/rows.ts";
import { ShopDialog } from "#web/features/admin/shops/shop-dialog.tsx";
import { useAction } from "#web/features/admin/use-action.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { query } from "#web/lib/api/query.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import {
  type CorrectionFragment,
  CorrectionsDocument,
  SettleShopReportDocument,
} from "./corrections.generated.ts";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const locale = toApiLocale(useLocale());
  return (
    <AdminList
      filter={locale}
      empty={t("corrections.empty")}
      fetchPage={async (after) =>
        (await query(CorrectionsDocument, { locale, after })).viewer?.admin?.page
      }
    >
      {(report) => <Correction key={report.id} {...report} />}
    </AdminList>
  );
}

function Correction({ id, kind, text, shop, member, createdAt }: CorrectionFragment): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const { act, isBusy } = useAction();
  const [isEditing, setEditing] = useState(false);
  const isClosure = kind === "CLOSURE";

  const settle = (accepted: boolean, done: string): void =>
    void act(SettleShopReportDocument, { input: { id, accepted } }, done);

  return (
    <Row>
      <div>
        <Cluster>
          <RowTitle>
            <Link variant="plain" to={paths.shop(shop.id)}>
              {shop.name}
            </Link>
          </RowTitle>
          <Badge tone={isClosure ? "bad" : "neutral"}>{t(`cafes:report.${kind}`)}</Badge>
        </Cluster>
        {text && <Quote>{text}</Quote>}
        <Aside>
          <Timestamp iso={createdAt} /> · {member.email}
        </Aside>
      </div>
      <Cluster>
        <Button size="sm" variant="outline" onClick={() => setEditing(true)}>
          {t("shops.edit")}
        </Button>
        <Button
          size="sm"
          disabled={isBusy}
          onClick={() => settle(true, isClosure ? t("shops.closed") : t("corrections.settled"))}
        >
          {isClosure ? t("shops.close") : t("corrections.accept")}
        </Button>
        <Button
          size="sm"
          variant="ghost"
          disabled={isBusy}
          onClick={() => settle(false, t("dismissed"))}
        >
          {t("dismiss")}
        </Button>
      </Cluster>
      {isEditing && <ShopDialog id={shop.id} note={text} onClose={() => setEditing(false)} />}
    </Row>
  );
}
