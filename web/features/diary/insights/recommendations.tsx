import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { paths } from "#web/lib/paths.ts";
import { Bullets, Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { Eyebrow } from "./insight.tsx";
import type { RecommendationFragment, RecommendationsFragment } from "./insights.generated.ts";

export function Recommendations({ origin, varietal }: RecommendationsFragment): ReactNode {
  const { t } = useTranslation("diary");
  const varietalId = VARIETAL_IDS.find((id) => id === varietal?.coffeeId);
  if (!origin && !varietal) return <Notice>{t("insights.try.noMatch")}</Notice>;
  return (
    <Spread columnGap={{ md: 6, lg: 6 }}>
      {origin && <Coffee kind="origins" to={paths.origin(origin.coffeeId)} {...origin} />}
      {varietal && varietalId && (
        <Coffee kind="varietals" to={paths.varietal(varietalId)} {...varietal} />
      )}
    </Spread>
  );
}

interface Props extends RecommendationFragment {
  kind: "origins" | "varietals";
  to: string;
}

function Coffee({ kind, to, coffeeId, tried, reasons }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { flavors, [kind]: names } = useVocabulary();
  return (
    <Card padded={false}>
      <Illustration name={`${kind}/${coffeeId}`} alt="" aspectRatio="16 / 9" />
      <Column gap={2} padding={5}>
        <Eyebrow>{t(`insights.try.${kind}`)}</Eyebrow>
        <styled.p textStyle="heading">
          <Link to={to} variant="card">
            {names[coffeeId]}
          </Link>
        </styled.p>
        <Bullets>
          {reasons.map(({ flavorId, matchesFlavorId, likedCount }) => (
            <li key={flavorId}>
              {t(flavorId === matchesFlavorId ? "insights.try.same" : "insights.try.akin", {
                count: likedCount,
                flavor: flavors[flavorId],
                match: flavors[matchesFlavorId],
              })}
            </li>
          ))}
        </Bullets>
        {tried && <Caption>{t("insights.try.tried")}</Caption>}
      </Column>
    </Card>
  );
}
