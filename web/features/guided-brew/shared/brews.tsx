import { skipToken, useQuery } from "@apollo/client/react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { FEWEST_COUNTED } from "#server/domain/community/recipes.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { CountBrews } from "#web/ui/community/count-brews.tsx";
import { BrewFigures } from "#web/ui/community/recipe-card.tsx";
import { Card } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { RecipeBrewsDocument, type SharedRecipeFragment } from "./shared.generated.ts";

/** How many have brewed it, with the reader's choice to be among them. */
export function Brews({ shared }: { shared: SharedRecipeFragment }): ReactNode {
  const { t } = useTranslation("recipes");
  const titleId = useId();
  const { member } = useAuth();
  const mayCount = member !== null && member.id !== shared.author?.id;
  const { data } = useQuery(
    RecipeBrewsDocument,
    mayCount ? { variables: { id: shared.id } } : skipToken,
  );
  const { brews } = data?.sharedRecipe ?? shared;

  return (
    <Card as="section" aria-labelledby={titleId} display="flex" flexDirection="column" gap={3}>
      <styled.h2 id={titleId} textStyle="heading">
        {t("brews.title")}
      </styled.h2>
      {brews ? (
        <styled.div fontSize="lg">
          <BrewFigures brews={brews} />
        </styled.div>
      ) : (
        <styled.p color="muted">{t("brews.tooFew", { fewest: FEWEST_COUNTED })}</styled.p>
      )}
      {mayCount && <CountBrews refetch={[RecipeBrewsDocument]} />}
    </Card>
  );
}
