import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { definePage } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { CoffeeBelt } from "./coffee-belt.tsx";
import { loadVarieties, type VarietiesData } from "./load-varieties.ts";
import { VarietyBrowser } from "./variety-browser.tsx";

export const page = definePage({
  namespaces: ["varieties"],
  load: loadVarieties,
  Component: VarietiesPage,
});

function VarietiesPage(data: VarietiesData): ReactNode {
  const { t } = useTranslation("varieties");
  return (
    <>
      <PageHero {...data.prose.hero} />
      <VarietyBrowser data={data} />
      <CoffeeBelt prose={data.prose.belt} countries={data.countries} />
      <PromoBand
        title={t("next.title")}
        lead={t("next.lead")}
        illustration={{ name: "varietals/bourbon", alt: "" }}
      >
        <ButtonLink to={paths.varietals}>{t("next.varietals")}</ButtonLink>
        <ButtonLink to={paths.guidedBrews} variant="outline">
          {t("next.brew")}
        </ButtonLink>
      </PromoBand>
    </>
  );
}
