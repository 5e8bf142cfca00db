import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { ChipChoice } from "#web/features/admin/choices.tsx";
import { CityField } from "#web/features/admin/city-field.tsx";
import { Aside, Row, RowTitle } from "#web/features/admin/rows.ts";
import type { ShopLineFragment } from "#web/features/admin/shop-form/shop-form.generated.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { useFirstCityId } from "#web/features/admin/use-cities.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import type { ShopShelf } from "#web/lib/api/schema.generated.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Box } from "#web/ui/styled.tsx";
import { ShopDialog } from "./shop-dialog.tsx";
import { AdminShopsDocument, ConfirmShopDocument } from "./shops.generated.ts";

const PAGE_SIZE = 20;
const SHELVES: readonly ShopShelf[] = ["LISTED", "UNVERIFIED", "CLOSED"];

export function Section(): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const [cityId, setCityId] = usePageState("city", useFirstCityId());
  const [typed, setTyped] = usePageState("search", "");
  const [shelf, setShelf] = usePageState<ShopShelf>("shelf", "LISTED");
  const filter = { cityId, shelf, search: useSettled(typed), locale: toApiLocale(useLocale()) };

  const shops = usePagedQuery(
    AdminShopsDocument,
    { ...filter, first: PAGE_SIZE },
    ({ viewer }) => viewer?.admin?.page,
  );

  const [searchParams, setSearchParams] = useSearchParams();
  const openId = searchParams.get("shop");
  const open = (shop?: string): void =>
    setSearchParams(
      { section: "shops", ...(shop && { shop }) },
      { replace: true, preventScrollReset: true },
    );

  return (
    <>
      <Box display="grid" gridTemplateColumns={{ sm: "12rem 1fr" }} alignItems="end" gap={3}>
        <CityField value={cityId} onChange={setCityId} />
        <SearchField label={t("cafes:search")} value={typed} onChange={setTyped} />
      </Box>
      <ChipChoice
        label={t("show")}
        options={SHELVES}
        labelOf={(option) => t(`shops.shelves.${option}`)}
        value={shelf}
        onChange={setShelf}
      />
      <AdminList query={shops} empty={t("cafes:results.none")}>
        {(shop) => <Shop key={shop.id} shop={shop} onEdit={() => open(shop.id)} />}
      </AdminList>
      {openId && <ShopDialog key={openId} id={openId} onClose={() => open()} />}
    </>
  );
}

function Shop({ shop, onEdit }: { shop: ShopLineFragment; onEdit: () => void }): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const [confirm, isBusy] = useAdminWrite(ConfirmShopDocument);
  const { id, state } = shop;
  return (
    <Row>
      <div>
        <Cluster>
          <RowTitle>
            <Link variant="plain" to={paths.shop(id)}>
              {shop.name}
            </Link>
          </RowTitle>
          {!shop.verified && <Badge>{t("cafes:unverified")}</Badge>}
          {state !== "OPERATING" && <Badge tone="bad">{t(`cafes:states.${state}`)}</Badge>}
        </Cluster>
        <Aside>{shop.address}</Aside>
      </div>
      <Cluster>
        {!shop.verified && (
          <Button
            size="sm"
            variant="outline"
            disabled={isBusy}
            onClick={() => void confirm({ id }, t("shops.confirmed"))}
          >
            {t("shops.confirm")}
          </Button>
        )}
        <Button size="sm" variant="outline" onClick={onEdit}>
          {t("shops.edit")}
        </Button>
      </Cluster>
    </Row>
  );
}
