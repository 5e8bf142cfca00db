import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  FLAVOR_CATEGORY_IDS,
  type FlavorCategoryId,
  FLAVORS,
} from "#server/domain/school/flavors.ts";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { pointAt, SECTOR, type Span, wedge } from "#web/lib/guides/wheel-geometry.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import type { TasteProfileFragment } from "./insights.generated.ts";

const FAMILY_RING: Span = [24, 104];
const FLAVOR_RING: Span = [106, 180];
const LABEL_RADIUS = 72;

type Family = TasteProfileFragment["categories"][number];

/** The flavor wheel, on which each flavor reaches out as far as the member has found it. */
export function TasteWheel({ categories }: TasteProfileFragment): ReactNode {
  const { t } = useTranslation("diary");
  const names = useVocabulary();
  const { percent, number } = useMeasures();
  const most = Math.max(...categories.flatMap(({ flavors }) => flavors.map(({ count }) => count)));
  const found = categories.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);

  return (
    <Spread wide="second" alignItems="center">
      <styled.svg
        role="img"
        aria-label={t("insights.taste.wheel")}
        viewBox="-182 -182 364 364"
        width="full"
        maxWidth="28rem"
        marginInline="auto"
      >
        {FLAVOR_CATEGORY_IDS.map((id, index) => (
          <Sector
            key={id}
            id={id}
            start={(index - 0.5) * SECTOR}
            family={categories.find(({ categoryId }) => categoryId === id)}
            most={most}
          />
        ))}
      </styled.svg>
      <Column as="dl" gap={0}>
        {found.map(({ categoryId, share, flavors }) => (
          <Box
            key={categoryId}
            display="grid"
            gridTemplateColumns={{ lg: "11rem minmax(0, 1fr)" }}
            alignItems="baseline"
            gap={2}
            paddingBlock={3}
            borderTopWidth="1px"
          >
            <styled.dt textStyle="subheading">
              {names.categories[categoryId]}{" "}
              <styled.span color="accent" whiteSpace="nowrap">
                {percent(share)}
              </styled.span>
            </styled.dt>
            <dd>
              <FlavorChips
                flavors={flavors.map(({ flavorId: id, count }) => ({
                  id,
                  name: `${names.flavors[id] ?? id} ×${number(count)}`,
                }))}
              />
            </dd>
          </Box>
        ))}
      </Column>
    </Spread>
  );
}

interface SectorProps {
  id: FlavorCategoryId;
  /** In degrees. */
  start: number;
  family: Family | undefined;
  /** The count that reaches the rim. */
  most: number;
}

function Sector({ id, start, family, most }: SectorProps): ReactNode {
  const names = useVocabulary();
  const flavors = FLAVORS.filter(({ category }) => category === id);
  const step = SECTOR / flavors.length;
  const [inner, outer] = FLAVOR_RING;
  const [x, y] = pointAt(LABEL_RADIUS, start + SECTOR / 2);

  return (
    <styled.g stroke="paper" fontSize="11px" fontWeight="600" style={{ fill: CATEGORY_COLORS[id] }}>
      <path d={wedge(FAMILY_RING, [start, start + SECTOR])} strokeWidth={2} />
      <text x={x} y={y} dy=".35em" textAnchor="middle" fill="white" stroke="none">
        {names.categories[id]}
      </text>
      {flavors.map((flavor, index) => {
        const count = family?.flavors.find(({ flavorId }) => flavorId === flavor.id)?.count ?? 0;
        const angles: Span = [start + index * step, start + (index + 1) * step];
        return (
          <g key={flavor.id}>
            <title>{names.flavors[flavor.id]}</title>
            <path d={wedge(FLAVOR_RING, angles)} fillOpacity={0.14} />
            {count > 0 && (
              <path d={wedge([inner, inner + (count / most) * (outer - inner)], angles)} />
            )}
          </g>
        );
      })}
    </styled.g>
  );
}
