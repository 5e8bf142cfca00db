import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Entry } from "./entry.ts";

/** Their titles are the words to try, so each is sure to find something in every language. */
const SUGGESTED = [
  paths.term("bloom"),
  paths.origin("ethiopia"),
  paths.flavor("jasmine"),
  paths.varietal("geisha"),
  paths.brewingTopic("aeropress"),
  paths.term("crema"),
];

const GUIDES = [
  { name: "varieties", illustration: "varieties/arabica" },
  { name: "brewing", illustration: "methods/pour-over" },
  { name: "flavorWheel", illustration: "scenes/flavor-wheel" },
  { name: "dictionary", illustration: "scenes/dictionary" },
] as const;

const Label = styled("h2", { base: { textStyle: "eyebrow", color: "muted" } });

export function StartingPoints({ entries }: { entries: readonly Entry[] }): ReactNode {
  const { t } = useTranslation(["search", "common"]);
  const suggestions = SUGGESTED.flatMap(
    (path) => entries.find((entry) => entry.path === path) ?? [],
  );
  return (
    <Column>
      <Label>{t("suggestions")}</Label>
      <Cluster as="ul">
        {suggestions.map(({ title }) => (
          <li key={title}>
            <ChipLink to={paths.searchFor(title)}>{title}</ChipLink>
          </li>
        ))}
      </Cluster>
      <Label marginTop={8}>{t("browse")}</Label>
      <styled.ul
        display="grid"
        gridTemplateColumns={{ base: "repeat(2, minmax(0, 1fr))", md: "repeat(4, 1fr)" }}
        gap={5}
      >
        {GUIDES.map(({ name, illustration }) => (
          <Column as="li" key={name} position="relative" gap={2}>
            <Illustration name={illustration} alt="" borderRadius="md" />
            <Link to={paths[name]} variant="card" fontWeight="600">
              {t(`common:nav.${name}`)}
            </Link>
          </Column>
        ))}
      </styled.ul>
    </Column>
  );
}
