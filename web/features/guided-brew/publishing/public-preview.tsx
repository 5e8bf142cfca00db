import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { GRIND_NAMES, METHOD_NAMES } from "#server/domain/diary/names.ts";
import { type Recipe, waterOf } from "#server/domain/diary/recipe.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { GRINDS, METHODS } from "#server/domain/school/recipes.ts";
import { Credit } from "#web/features/guided-brew/shared/credit.tsx";
import type { OriginalFragment } from "#web/features/guided-brew/shared/shared.generated.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { Card } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  recipe: Recipe;
  original: OriginalFragment | null | undefined;
  brewer: string;
  /** Those for readers. */
  notes: string;
}

/** Every word and figure that publishing makes public. */
export function PublicPreview({ recipe, original, brewer, notes }: Props): ReactNode {
  const { t } = useTranslation(["recipes", "brew", "common"]);
  const titleId = useId();
  const locale = useLocale();
  const { grams, celsius, duration } = figuresIn(locale);
  const name = useAuth().member?.fullName ?? t("common:account.anonymous");
  const method = METHODS.find((id) => id === recipe.methodId);
  const grind = GRINDS.find((id) => id === recipe.grindId);
  const weight = (amount: number | null): string | null => (amount === null ? null : grams(amount));
  const figures = [
    [t("browse.method"), method && METHOD_NAMES[method][locale]],
    [t("brewer"), brewer.trim()],
    [t("brew:coffee"), weight(recipe.doseGrams)],
    [t(method === "espresso" ? "brew:yield" : "brew:water"), weight(waterOf(recipe))],
    [t("brew:ice"), weight(recipe.iceGrams)],
    [t("brew:bypass"), weight(recipe.bypassGrams)],
    [t("brew:temperature"), recipe.celsius !== null && celsius(recipe.celsius)],
    [t("brew:grind"), grind && GRIND_NAMES[grind][locale]],
  ] as const;

  return (
    <Card
      as="section"
      aria-labelledby={titleId}
      display="flex"
      flexDirection="column"
      gap={2}
      overflowWrap="anywhere"
      whiteSpace="pre-line"
    >
      <styled.h3 id={titleId} textStyle="eyebrow" color="accent">
        {t("publish.preview")}
      </styled.h3>
      <styled.p textStyle="heading">{recipe.name}</styled.p>
      <styled.p fontSize="sm">
        <styled.span color="muted" marginRight={1}>
          {t("by")}
        </styled.span>{" "}
        <bdi>{name}</bdi>
      </styled.p>
      {original && <Credit original={original} />}
      {notes.trim() && <p>{notes.trim()}</p>}
      <RecipeFigures
        gridTemplateColumns="repeat(2, minmax(0, 1fr))"
        figures={figures.flatMap(([label, value]) => (value ? [[label, value] as const] : []))}
      />
      <ol>
        {recipe.steps.map(({ title, seconds, toGrams, notes: how }, index) => (
          <styled.li key={index} paddingBlock={2} borderTopWidth="1px" fontSize="sm">
            <styled.span fontWeight="600">{title}</styled.span>
            <styled.span color="muted">
              {toGrams !== null && ` · ${t("brew:reach", { weight: grams(toGrams) })}`}
              {` · ${seconds === null ? t("brew:untilTap") : duration(seconds)}`}
            </styled.span>
            <p>{how}</p>
          </styled.li>
        ))}
      </ol>
    </Card>
  );
}
