import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  BREW_METHODS,
  type BrewMethod,
  isBrewMethod,
  RECIPES,
  totalSeconds,
} from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { plainText } from "#web/content/markup.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { type Guide, stepsOf } from "./guide.ts";
import { GuidedBrew } from "./guided-brew.tsx";

interface Data extends PageData {
  /** Absent when there is no such method. */
  found?: {
    guide: Guide;
    headings: GuidedBrewProse["headings"];
    others: { method: BrewMethod; name: string }[];
  };
}

export const page = definePage({ namespaces: ["brew"], load, Component: BrewPage });

async function load({ params: { method }, locale, i18n: { t } }: LoadContext): Promise<Data> {
  if (!isBrewMethod(method)) {
    const description = t("unknownMethod", { ns: "brew" });
    return { meta: { status: 404, title: t("notFound.title"), description } };
  }

  const guides = await loadProse("guided-brew", locale);
  const { methods, grinds, headings } = guides;
  const { meta, ...prose } = methods[method];
  const recipe = RECIPES[method];
  const steps = stepsOf(guides, method);
  const howTo = {
    "@type": "HowTo",
    name: meta.title,
    description: meta.description,
    totalTime: `PT${totalSeconds(recipe)}S`,
    tool: prose.equipment.map((name) => ({ "@type": "HowToTool", name })),
    step: [
      ...prose.preparation.map((text) => ({ text: plainText(text) })),
      ...steps.map(({ title, instruction }) => ({ name: title, text: instruction })),
    ].map((step) => ({ "@type": "HowToStep", ...step })),
  };

  return {
    meta: { ...meta, structuredData: [howTo] },
    found: {
      guide: { ...prose, method, steps, grind: grinds[recipe.grind] },
      headings,
      others: BREW_METHODS.filter((other) => other !== method).map((other) => ({
        method: other,
        name: methods[other].name,
      })),
    },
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
  return (
    <>
      <GuidedBrew key={guide.method} guide={guide} headings={headings} />
      <Band _print={{ display: "none" }}>
        <Container>
          <chakra.h2 textStyle="title" marginBottom={7}>
            {headings.otherMethods}
          </chakra.h2>
          <Box
            as="ul"
            display="grid"
            gridTemplateColumns={{ base: "repeat(2, 1fr)", md: "repeat(5, 1fr)" }}
            gap={5}
          >
            {others.map(({ method, name }) => (
              <li key={method}>
                <Link to={paths.guidedBrew(method)} variant="plain" textStyle="subheading">
                  <Illustration
                    name={`methods/${method}`}
                    alt=""
                    borderRadius="md"
                    marginBottom={2}
                  />
                  {name}
                </Link>
              </li>
            ))}
          </Box>
          <Cluster gap={3} marginTop={10}>
            <ButtonLink to={paths.remedy({ method: guide.method })} variant="outline">
              {t("fixLastCup")}
            </ButtonLink>
            <ButtonLink to={paths.brewingTopic(guide.method)} variant="outline">
              {t("readGuide")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}
