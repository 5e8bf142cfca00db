import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { BackLink } from "#web/ui/back-link.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { Badge, ChipLink } from "#web/ui/chip.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Fact } from "#web/ui/editorial/fact.tsx";
import { Flag } from "#web/ui/flag.tsx";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { TasteProfile } from "#web/ui/editorial/taste-profile.tsx";
import { styled } from "#web/ui/styled.tsx";
import { AltitudeChart, HarvestCalendar, Locator } from "./figures.tsx";
import type { OriginGuide, OriginSummary } from "./load-origin.ts";

type Props = OriginGuide & { origins: readonly OriginSummary[] };

export function OriginArticle({ origin, origins, season, varietals }: Props): ReactNode {
  const { t } = useTranslation("origins");
  return (
    <>
      <Opening origin={origin} origins={origins} />
      <Band>
        <Container>
          <Spread wide="first" alignItems="center">
            <Column maxWidth="measure">
              <styled.h2 textStyle="title">{t("story")}</styled.h2>
              {origin.story.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </Column>
            <Locator id={origin.id} label={t("locator", { country: origin.country })} />
          </Spread>
        </Container>
      </Band>
      <Cup origin={origin} varietals={varietals} />
      <Band>
        <Container>
          <Spread wide="first" rowGap={10}>
            <Column>
              <styled.h2 textStyle="heading">{t("altitudes")}</styled.h2>
              <AltitudeChart origins={origins} currentId={origin.id} />
            </Column>
            <Column>
              <styled.h2 textStyle="heading">{t("harvest")}</styled.h2>
              <p>{season.text}</p>
              <HarvestCalendar months={season.months} />
            </Column>
          </Spread>
        </Container>
      </Band>
      <PromoBand
        title={t("brew")}
        lead={origin.brewTip}
        illustration={{ name: `methods/${origin.recommendedMethodId}`, alt: "" }}
      >
        <ButtonLink to={paths.guidedBrew(origin.recommendedMethodId)}>{t("startBrew")}</ButtonLink>
      </PromoBand>
    </>
  );
}

function Opening({ origin, origins }: Pick<Props, "origin" | "origins">): ReactNode {
  const { t } = useTranslation(["origins", "common"]);
  return (
    <Container paddingTop={{ base: 5, md: 8 }}>
      <BackLink to={paths.home}>{t("common:actions.backHome")}</BackLink>
      <Spread alignItems="center" marginBlock={{ base: 6, md: 8 }} columnGap={{ lg: 12 }}>
        <Column gap={5}>
          <styled.p textStyle="eyebrow" color="accent">
            {t("eyebrow")}
          </styled.p>
          <styled.h1 textStyle="hero">
            {origin.country}{" "}
            <styled.span fontSize=".55em" verticalAlign="middle">
              <Flag code={origin.flagCode} />
            </styled.span>
          </styled.h1>
          <styled.p textStyle="lead">{origin.description}</styled.p>
        </Column>
        <Illustration
          name={`origins/${origin.id}`}
          alt={origin.imageAlt}
          _print={{ maxWidth: "20rem" }}
          priority
          borderRadius="lg"
        />
      </Spread>
      <styled.dl
        display="grid"
        gridTemplateColumns={{ md: "3fr 2fr 2fr" }}
        gap={6}
        paddingBlock={6}
        borderBlockWidth="1px"
      >
        <Fact label={t("region")}>
          <styled.span textStyle="subheading">{origin.region}</styled.span>
        </Fact>
        <Fact label={t("altitude")}>
          <styled.span textStyle="subheading">
            {origins.find(({ id }) => id === origin.id)?.altitude.text}
          </styled.span>
        </Fact>
        <Fact label={t("processing")}>
          <Cluster as="ul">
            {origin.processing.map((process) => (
              <Badge as="li" key={process} tone="accent" fontSize="sm">
                {process}
              </Badge>
            ))}
          </Cluster>
        </Fact>
      </styled.dl>
    </Container>
  );
}

function Cup({ origin, varietals }: Pick<Props, "origin" | "varietals">): ReactNode {
  const { t } = useTranslation("origins");
  const cup = origin.characteristics;
  const flavors = cup.flavorIds.map((id, index) => ({ id, name: cup.flavors[index] ?? id }));
  const tastes = [
    { name: t("acidity"), level: cup.acidityLevel, words: cup.acidity },
    { name: t("body"), level: cup.bodyLevel, words: cup.body },
    { name: t("sweetness"), level: cup.sweetnessLevel },
  ];

  return (
    <Band tone="espresso">
      <Container>
        <Spread rowGap={10}>
          <div>
            <SectionHeading title={t("cup")} />
            <TasteProfile tastes={tastes} />
          </div>
          <Column as="dl" gap={7}>
            <Fact label={t("flavors")}>
              <FlavorChips flavors={flavors} />
            </Fact>
            <Fact label={t("varieties")}>{origin.varieties.join(t("separator"))}</Fact>
            {varietals.length > 0 && (
              <Fact label={t("varietals")}>
                <Cluster>
                  {varietals.map(({ id, name }) => (
                    <ChipLink key={id} to={paths.varietal(id)}>
                      {name}
                    </ChipLink>
                  ))}
                </Cluster>
              </Fact>
            )}
          </Column>
        </Spread>
      </Container>
    </Band>
  );
}
