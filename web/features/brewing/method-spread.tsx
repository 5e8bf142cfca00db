import { Timer } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RECIPES, totalSeconds } from "#server/domain/school/recipes.ts";
import type { MainMethod } from "#web/content/brewing/facts.ts";
import type { BrewingProse } from "#web/content/brewing/shape.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { NumberedSteps } from "#web/ui/editorial/numbered-steps.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { Disclosure } from "./disclosure.tsx";

interface Props {
  method: MainMethod;
  prose: BrewingProse;
}

/** One method across a spread: its picture and figures, then its steps and tips. */
export function MethodSpread({ method, prose: { methods, grinds } }: Props): ReactNode {
  const { t } = useTranslation("brewing");
  const figures = figuresIn(useLocale());
  const { name, description, alt, steps, tips } = methods.items[method];
  const recipe = RECIPES[method];
  const steep = recipe.steps.find(({ id }) => id === "steep");

  return (
    <styled.article
      id={method}
      aria-labelledby={`${method}-name`}
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 5fr) minmax(0, 6fr)" }}
      columnGap={{ md: 10, lg: 20 }}
      rowGap={4}
      alignItems="start"
      paddingTop={{ base: 6, md: 10 }}
      borderTopWidth="2px"
      borderColor="ink"
    >
      <Column>
        <styled.h3 id={`${method}-name`} textStyle="title">
          {name}
        </styled.h3>
        <styled.p color="muted">
          <Prose text={description} />
        </styled.p>
        <Illustration
          name={`methods/${method}`}
          alt={alt}
          borderRadius="lg"
          marginBlock={2}
          _print={{ display: "none" }}
        />
        <RecipeFigures
          figures={[
            [t("coffee"), figures.grams(recipe.coffeeGrams)],
            [t("water"), figures.grams(recipe.coffeeGrams * recipe.ratio)],
            [t("ratio"), figures.ratio(recipe.ratio)],
            [t("grind"), grinds.items[recipe.grind].label],
            [t("temperature"), figures.celsius(recipe.celsius)],
            [t(steep ? "steep" : "time"), figures.duration(steep?.seconds ?? totalSeconds(recipe))],
          ]}
        />
      </Column>

      <Column gap={5}>
        <Disclosure open summary={<styled.h4 textStyle="heading">{methods.stepsTitle}</styled.h4>}>
          <NumberedSteps>
            {steps.map(({ title, content }) => (
              <li key={title}>
                <styled.p textStyle="subheading">{title}</styled.p>
                <p>
                  <Prose text={content} />
                </p>
              </li>
            ))}
          </NumberedSteps>
        </Disclosure>
        <Box padding={{ base: 5, md: 6 }} bg="sunken" borderRadius="lg" breakInside="avoid">
          <styled.h4 textStyle="eyebrow" color="accent">
            {methods.tipsTitle}
          </styled.h4>
          <styled.ul listStyleType="disc" paddingLeft={5} fontSize="sm">
            {tips.map((tip) => (
              <styled.li key={tip} marginTop={2}>
                <Prose text={tip} />
              </styled.li>
            ))}
          </styled.ul>
        </Box>
        <Cluster columnGap={6} rowGap={4} _print={{ display: "none" }}>
          <ButtonLink to={paths.guidedBrew(method)}>
            <Timer />
            {t("timerFor", { method: name })}
          </ButtonLink>
          <Link to={paths.remedy({ method })}>{t("fixCup")}</Link>
        </Cluster>
      </Column>
    </styled.article>
  );
}
