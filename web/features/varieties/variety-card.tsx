import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { VARIETY_IDS, type VarietyId } from "#server/domain/school/coffees.ts";
import { VARIETIES } from "#web/content/varieties/facts.ts";
import { paths } from "#web/lib/paths.ts";
import { buttonRecipe } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Bullets } from "#web/ui/editorial/elements.ts";
import { Fact } from "#web/ui/editorial/fact.tsx";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { VarietiesData } from "./load-varieties.ts";

const REGION_BADGES = 2;

const Summary = styled("summary", buttonRecipe);

const More = styled("details", {
  base: {
    "&[open] > summary svg": { rotate: "180deg" },
    _print: { "&::details-content": { contentVisibility: "visible" } },
  },
});

interface Props {
  id: VarietyId;
  data: VarietiesData;
  /** Whether the address points at it. */
  isTarget: boolean;
}

export function VarietyCard({ id, data, isTarget }: Props): ReactNode {
  const { t } = useTranslation("varieties");
  const { labels, regions, processes, varieties } = data.prose;
  const variety = varieties[id];
  const { growingRegions, processingMethods, originId } = VARIETIES[id];
  const regionNames = growingRegions.map((region) => regions[region]);

  return (
    <Column as="article" id={id} aria-labelledby={`${id}-name`}>
      <Illustration
        name={`varieties/${id}`}
        alt={variety.alt}
        priority={id === VARIETY_IDS[0]}
        aspectRatio="3 / 2"
        borderRadius="lg"
        _print={{ maxWidth: "16rem" }}
      />
      <Cluster justifyContent="space-between" columnGap={5} marginTop={1}>
        <styled.h2 id={`${id}-name`} textStyle="title">
          {variety.name}
        </styled.h2>
        <Cluster as="ul" aria-label={labels.regions} gap={1.5}>
          {regionNames.slice(0, REGION_BADGES).map((name) => (
            <Badge as="li" key={name} tone="accent">
              {name}
            </Badge>
          ))}
          {regionNames.length > REGION_BADGES && (
            <Badge as="li">+{regionNames.length - REGION_BADGES}</Badge>
          )}
        </Cluster>
      </Cluster>
      <p>{variety.description}</p>
      <Bullets aria-label={labels.characteristics} color="muted">
        {variety.characteristics.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </Bullets>
      <More open={isTarget}>
        <Summary variant="outline" size="sm" aria-describedby={`${id}-name`}>
          {t("learnMore")}
          <ChevronDown />
        </Summary>
        <Column marginTop={5}>
          {variety.learnMore.map((paragraph) => (
            <p key={paragraph}>
              <Prose text={paragraph} />
            </p>
          ))}
          <Column as="dl" gap={5} paddingBlock={5} borderBlockWidth="1px">
            <Fact label={labels.origin}>{variety.origin}</Fact>
            <Fact label={labels.regions}>{regionNames.join(t("separator"))}</Fact>
            <Fact label={labels.processes}>
              {processingMethods.map((process) => processes[process]).join(t("separator"))}
            </Fact>
            <Fact label={labels.flavors}>
              <FlavorChips flavors={data.flavors[id] ?? []} />
            </Fact>
          </Column>
          {originId && (
            <Link to={paths.origin(originId)} alignSelf="start" fontWeight="600">
              {t("readOrigin", { country: data.countries[originId] })}
            </Link>
          )}
        </Column>
      </More>
    </Column>
  );
}
