import { useQuery } from "@apollo/client/react";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { countryName } from "#server/domain/cafes/cities/countries.ts";
import { Aside, Row, RowTitle } from "#web/features/admin/rows.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Card, Cluster } from "#web/ui/layout.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { AddCityDialog } from "./add-city-dialog.tsx";
import {
  DismissWantedCityDocument,
  WantedCitiesDocument,
  type WantedCityFragment,
} from "./cities.generated.ts";
import { CityDialog } from "./city-dialog.tsx";
import { CityList } from "./city-list.tsx";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const wanted = useQuery(WantedCitiesDocument).data?.viewer?.admin?.wantedCities ?? [];
  const [adding, setAdding] = useState<{ wanted?: WantedCityFragment }>();
  const [searchParams, setSearchParams] = useSearchParams();
  const openId = searchParams.get("city");

  function open(city?: string): void {
    setAdding(undefined);
    setSearchParams(
      { section: "cities", ...(city && { city }) },
      { replace: true, preventScrollReset: true },
    );
  }

  return (
    <>
      <Button alignSelf="start" onClick={() => setAdding({})}>
        <Plus />
        {t("cities.add")}
      </Button>
      {wanted.length > 0 && (
        <Card as="section" paddingBottom={2}>
          <RowTitle marginBottom={3}>{t("cities.wanted")}</RowTitle>
          <ul>
            {wanted.map((city) => (
              <Wanted key={city.id} city={city} onAdd={() => setAdding({ wanted: city })} />
            ))}
          </ul>
        </Card>
      )}
      <CityList />
      {adding && (
        <AddCityDialog wanted={adding.wanted} onAdded={open} onClose={() => setAdding(undefined)} />
      )}
      {openId && <CityDialog key={openId} id={openId} onClose={() => open()} />}
    </>
  );
}

function Wanted({ city, onAdd }: { city: WantedCityFragment; onAdd: () => void }): ReactNode {
  const { t } = useTranslation(["admin", "cafes"]);
  const locale = useLocale();
  const [dismiss, isBusy] = useAdminWrite(DismissWantedCityDocument);
  const { id, name, countryCode, memberCount: count } = city;
  return (
    <Row>
      <div>
        <b>{[name, countryCode && countryName(countryCode, locale)].filter(Boolean).join(" · ")}</b>
        <Aside>
          {t("cafes:answers.members", { count })} · <Timestamp iso={city.lastRequestedAt} />
        </Aside>
      </div>
      <Cluster>
        <Button size="sm" onClick={onAdd}>
          {t("cities.addThis")}
        </Button>
        <Button
          size="sm"
          variant="ghost"
          disabled={isBusy}
          onClick={() => void dismiss({ id }, t("cities.dismissed"))}
        >
          {t("dismiss")}
        </Button>
      </Cluster>
    </Row>
  );
}
