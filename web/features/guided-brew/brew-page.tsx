import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  BUILT_IN_IDS,
  BUILT_IN_RECIPES,
  isBuiltInId,
} from "#server/domain/school/built-in-recipes.ts";
import { isBrewMethod, totalSeconds } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { plainText } from "#server/domain/school/markup.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { builtInGuide, type Guide } from "./guide.ts";
import { GuidedBrew } from "./guided-brew.tsx";

interface Data extends PageData {
  /** Absent when there is no such recipe. */
  found?: {
    guide: Guide;
    headings: GuidedBrewProse["headings"];
    others: { id: string; name: string }[];
  };
}

/** A row of further recipes, those of the same method first. */
const OTHERS = 5;

export const page = definePage({ namespaces: ["brew"], load, Component: BrewPage });

async function load({ params: { recipeId: id }, locale, i18n: { t } }: LoadContext): Promise<Data> {
  if (!isBuiltInId(id)) {
    const description = t("unknownMethod", { ns: "brew" });
    return { meta: { status: 404, title: t("notFound.title"), description } };
  }

  const prose = await loadProse("guided-brew", locale);
  const { meta, equipment, preparation } = prose.pages[id];
  const guide = builtInGuide(id, prose);
  const howTo = {
    "@type": "HowTo",
    name: meta.title,
    description: meta.description,
    totalTime: `PT${totalSeconds(BUILT_IN_RECIPES[id])}S`,
    tool: equipment.map((name) => ({ "@type": "HowToTool", name })),
    step: [
      ...preparation.map((text) => ({ text: plainText(text) })),
      ...guide.recipe.steps.map(({ title, notes }) => ({ name: title, text: notes })),
    ].map((step) => ({ "@type": "HowToStep", ...step })),
  };

  const isAkin = (other: typeof id): boolean =>
    BUILT_IN_RECIPES[other].methodId === guide.recipe.methodId;
  const others = BUILT_IN_IDS.filter((other) => other !== id)
    .sort((a, b) => Number(isAkin(b)) - Number(isAkin(a)))
    .slice(0, OTHERS)
    .map((other) => ({ id: other, name: prose.recipes[other].name }));
  return {
    meta: { ...meta, structuredData: [howTo] },
    found: { guide, headings: prose.headings, others },
  };
}

function BrewPage({ meta, found }: Data): ReactNode {
  const { t } = useTranslation("brew");
  if (!found) {
    return (
      <DeadEnd eyebrow="404" title={meta.title} message={meta.description}>
        <ButtonLink to={paths.guidedBrews} variant="outline">
          {t("allMethods")}
        </ButtonLink>
      </DeadEnd>
    );
  }

  const { guide, headings, others } = found;
  const method = isBrewMethod(guide.recipe.methodId) ? guide.recipe.methodId : undefined;
  return (
    <>
      <GuidedBrew key={guide.id} guide={guide} headings={headings}>
        <ButtonLink to={paths.editRecipe({ from: guide.id })} variant="outline" size="sm">
          <Copy />
          {t("own.copy")}
        </ButtonLink>
      </GuidedBrew>
      <Band _print={{ display: "none" }}>
        <Container>
          <styled.h2 textStyle="title" marginBottom={7}>
            {headings.otherRecipes}
          </styled.h2>
          <Box
            as="ul"
            display="grid"
            gridTemplateColumns={{ base: "repeat(2, 1fr)", md: "repeat(5, 1fr)" }}
            gap={5}
          >
            {others.map(({ id, name }) => (
              <li key={id}>
                <Link to={paths.guidedBrew(id)} variant="plain" textStyle="subheading">
                  <Illustration name={`methods/${id}`} alt="" borderRadius="md" marginBottom={2} />
                  {name}
                </Link>
              </li>
            ))}
          </Box>
          <Cluster gap={3} marginTop={10}>
            <ButtonLink to={paths.remedy({ method })} variant="outline">
              {t("fixLastCup")}
            </ButtonLink>
            <ButtonLink to={method ? paths.brewingTopic(method) : paths.brewing} variant="outline">
              {t("readGuide")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}
