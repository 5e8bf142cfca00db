import type { HTMLChakraProps } from "@chakra-ui/react";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { METHOD_NAMES } from "#server/domain/diary/names.ts";
import { drawingOf, waterOf } from "#server/domain/diary/recipe.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { METHODS } from "#server/domain/school/recipes.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { PourChart } from "#web/ui/diary/pour-chart.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { AuthorName } from "./author-name.tsx";
import type { BrewsFragment, RecipeCardFragment } from "./recipe-card.generated.ts";

interface Props extends HTMLChakraProps<"div"> {
  shared: RecipeCardFragment;
  heading?: "h2" | "h3" | "h4";
}

/** The public copy of a recipe. Its page needs the namespaces `brew` and `recipes`. */
export function RecipeCard({ shared, heading = "h3", ...card }: Props): ReactNode {
  const locale = useLocale();
  const { grams } = figuresIn(locale);
  const { id, name, language, methodId, brewer, doseGrams, steps, author, brews } = shared;
  const method = METHODS.find((one) => one === methodId) ?? "other";
  const water = waterOf(shared);

  return (
    <Card display="flex" flexDirection="column" gap={3} overflowWrap="anywhere" {...card}>
      <styled.div display="flex" gap={4} alignItems="start" flex="1">
        <Column flex="1" gap={1}>
          <styled.p textStyle="eyebrow" color="muted">
            {METHOD_NAMES[method][locale]}
            {brewer && " · "}
            <bdi>{brewer}</bdi>
          </styled.p>
          <styled.h3 as={heading} textStyle="heading" lang={language ?? undefined} dir="auto">
            <Link to={paths.sharedRecipe(id)} variant="card">
              {name}
            </Link>
          </styled.h3>
          <styled.p fontSize="sm" color="muted">
            {author && <AuthorName author={author} />}
          </styled.p>
        </Column>
        <Illustration
          name={drawingOf(methodId)}
          alt=""
          width={16}
          aspectRatio="1"
          borderRadius="full"
        />
      </styled.div>
      {steps.some(({ toGrams }) => toGrams) && (
        <styled.div pointerEvents="none">
          <PourChart steps={steps} />
        </styled.div>
      )}
      <Cluster justifyContent="space-between" columnGap={4} fontSize="sm">
        <styled.p fontWeight="600">
          {[doseGrams, water].flatMap((amount) => (amount ? grams(amount) : [])).join(" → ")}
        </styled.p>
        {brews && <BrewFigures brews={brews} />}
      </Cluster>
    </Card>
  );
}

export function BrewFigures({ brews }: { brews: BrewsFragment }): ReactNode {
  const { t } = useTranslation("recipes");
  const language = LANGUAGE_TAGS[useLocale()];
  const rating = brews.averageRating?.toLocaleString(language, { minimumFractionDigits: 1 });
  return (
    <Cluster as="p" columnGap={3}>
      {rating && (
        <styled.span
          role="img"
          aria-label={t("brews.rating", { rating })}
          display="inline-flex"
          alignItems="center"
          gap={1}
          fontWeight="600"
        >
          <styled.span color="gold">
            <Star fill="currentColor" />
          </styled.span>
          {rating}
        </styled.span>
      )}
      <styled.span color="muted">
        {t("brews.members", { members: brews.memberCount.toLocaleString(language) })}
      </styled.span>
    </Cluster>
  );
}
