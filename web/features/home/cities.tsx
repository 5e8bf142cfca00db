import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { HomeProse } from "#web/content/home/shape.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { useSettings } from "#web/lib/settings.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Container } from "#web/ui/layout.ts";
import { LocalLink } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { styled } from "#web/ui/styled.tsx";

const CityLink = styled(LocalLink, {
  base: {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    paddingBlock: { base: 3, lg: 5 },
    borderBottomWidth: "1px",
    textStyle: "heading",
    "& svg": { color: "accent", fontSize: "md", transition: "translate .15s" },
    _hover: { color: "accent", "& svg": { translate: ".25rem" } },
  },
});

export function Cities({ prose }: { prose: HomeProse["cities"] }): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const { cities } = useSettings();
  return (
    <Band>
      <Container>
        <SectionHeading title={prose.title} lead={prose.lead} />
        <Spread alignItems="center">
          <Illustration name="scenes/cafe" alt={prose.alt} borderRadius="lg" />
          <styled.ul borderTopWidth="1px">
            {cities.map(({ id, name }) => (
              <li key={id}>
                <CityLink to={paths.map(id)}>
                  {name[locale]}
                  <ArrowRight />
                </CityLink>
              </li>
            ))}
            <li>
              <CityLink to={paths.cities} color="muted">
                {t("cities.more")}
                <ArrowRight />
              </CityLink>
            </li>
          </styled.ul>
        </Spread>
      </Container>
    </Band>
  );
}
