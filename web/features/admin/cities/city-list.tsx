import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MENU_CITIES } from "#server/domain/cafes/cities/cities.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { CityLineFragment } from "#web/features/admin/admin.generated.ts";
import { Aside, Row } from "#web/features/admin/rows.ts";
import { useCities } from "#web/features/admin/use-cities.ts";
import { matchingCities } from "#web/lib/cities/city-links.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Badge } from "#web/ui/chip.ts";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { Unanswered } from "#web/ui/feedback/unanswered.tsx";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";

const MEASURES = ["verified", "withHours", "withFeatures", "rated"] as const;

/** Every city, with how complete its data is. Its name opens its editor. */
export function CityList(): ReactNode {
  const { t } = useTranslation();
  const { records, query } = useCities();
  const [typed, setTyped] = usePageState("city search", "");
  if (!records) return <Unanswered query={query} />;

  const shown = matchingCities(
    records.map((record) => ({ ...record.city, record })),
    typed,
  );
  return (
    <>
      {records.length > MENU_CITIES && (
        <div>
          <SearchField label={t("cities.search")} value={typed} onChange={setTyped} />
        </div>
      )}
      <ul>
        {shown.map(({ id, record }) => (
          <CityRow key={id} {...record} />
        ))}
      </ul>
    </>
  );
}

function CityRow({ city, syncedAt, completeness }: CityLineFragment): ReactNode {
  const { t } = useTranslation("admin");
  const percent = new Intl.NumberFormat(LANGUAGE_TAGS[useLocale()], { style: "percent" });
  const { shops } = completeness;
  return (
    <Row>
      <div>
        <Cluster>
          <Link to={paths.adminCity(city.id)} preventScrollReset textStyle="subheading">
            {city.name}
          </Link>
          {city.isHidden && <Badge>{t("cities.hidden")}</Badge>}
        </Cluster>
        <Aside>
          {city.country} · {t("cities.shops", { count: shops })}
        </Aside>
        <Aside>
          {syncedAt ? (
            <>
              {t("cities.synced")} <Timestamp iso={syncedAt} />
            </>
          ) : (
            t("cities.neverSynced")
          )}
        </Aside>
      </div>
      <styled.div
        display="grid"
        gridTemplateColumns={{ base: "1fr 1fr", md: "9rem 9rem", xl: "repeat(4, 8.5rem)" }}
        columnGap={5}
        rowGap={2}
      >
        {MEASURES.map((measure) => {
          const share = shops > 0 ? completeness[measure] / shops : 0;
          return (
            <styled.label key={measure} fontSize="sm">
              <styled.span display="flex" justifyContent="space-between" gap={2}>
                <styled.span color="muted">{t(`cities.measures.${measure}`)}</styled.span>
                <styled.b whiteSpace="nowrap">{percent.format(share)}</styled.b>
              </styled.span>
              <ProgressBar value={share} />
            </styled.label>
          );
        })}
      </styled.div>
    </Row>
  );
}
