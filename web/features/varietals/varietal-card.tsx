import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import type { VarietalId } from "#server/domain/school/coffees.ts";
import { VARIETALS } from "#web/content/varietals/facts.ts";
import { paths } from "#web/lib/paths.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Aside } from "#web/ui/editorial/elements.ts";
import { Fact } from "#web/ui/editorial/fact.tsx";
import { Flag } from "#web/ui/flag.tsx";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { TasteProfile } from "#web/ui/editorial/taste-profile.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { VarietalsData } from "./load-varietals.ts";

const PROFILE = ["sweetness", "acidity", "body"] as const;

/** Its rows line up with those of the card beside it, so that the two can be read across. */
const Plate = styled("article", {
  base: {
    display: "grid",
    gridRow: "span 4",
    gridTemplateRows: "subgrid",
    rowGap: 6,
    // Chromium prints a subgrid's rows over one another where a page ends.
    _print: { gridRow: "auto", gridTemplateRows: "none", breakInside: "avoid" },
  },
});

export function VarietalCard({ id, data }: { id: VarietalId; data: VarietalsData }): ReactNode {
  const { labels, methods, qualities, varietals } = data.prose;
  const varietal = varietals[id];
  const { flagCode, ratings, brewMethods, origins } = VARIETALS[id];
  const tastes = PROFILE.map((quality) => ({
    name: qualities[quality],
    level: ratings[quality],
    words: varietal.profile[quality],
  }));

  return (
    <Plate id={id} aria-labelledby={`${id}-name`}>
      <Illustration
        name={`varietals/${id}`}
        alt={varietal.alt}
        borderRadius="lg"
        _print={{ maxWidth: "16rem" }}
      />
      <Column gap={2}>
        <styled.h2 id={`${id}-name`} textStyle="title">
          {varietal.name}
        </styled.h2>
        <styled.p color="muted" marginBottom={1}>
          <Flag code={flagCode} /> {varietal.origin}
        </styled.p>
        <p>
          <Prose text={varietal.description} />
        </p>
      </Column>
      <Column as="dl" gap={6} paddingTop={6} borderTopWidth="1px">
        <Fact label={labels.profile}>
          <TasteProfile tastes={tastes} />
        </Fact>
        <Fact label={labels.notes}>
          <FlavorChips flavors={data.notes[id] ?? []} />
        </Fact>
        <Fact label={labels.brewMethods}>
          <Cluster>
            {brewMethods.map((method) => (
              <ChipLink key={method} to={paths.guidedBrew(method)}>
                <Timer />
                {methods[method]}
              </ChipLink>
            ))}
          </Cluster>
        </Fact>
        <Fact label={labels.origins}>
          <Cluster>
            {data.otherCountries[id]?.map((name) => (
              <styled.span key={name} fontSize="sm" fontWeight="500" paddingInlineEnd={1}>
                {name}
              </styled.span>
            ))}
            {origins.map((origin) => (
              <ChipLink key={origin} to={paths.origin(origin)}>
                {data.countries[origin]}
              </ChipLink>
            ))}
          </Cluster>
        </Fact>
        <Fact label={labels.bestFor}>{varietal.bestFor}</Fact>
      </Column>
      <Aside as="dl" alignSelf="start">
        <Fact label={labels.funFact}>{varietal.funFact}</Fact>
      </Aside>
    </Plate>
  );
}
