import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { FlavorWheelProse } from "#web/content/flavor-wheel/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { plainText } from "#server/domain/school/markup.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { Column, Container } from "#web/ui/layout.ts";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { HeroTitle } from "#web/ui/editorial/page-hero.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Explorer } from "./explorer.tsx";
import { type Family, loadFamilies } from "./families.ts";
import { Reference } from "./reference.tsx";
import { HowTo, ProTips } from "./tasting-advice.tsx";

interface Data
  extends
    PageData,
    Pick<FlavorWheelProse, "hero" | "alt" | "wheel" | "headings" | "howTo" | "proTips"> {
  readonly families: readonly Family[];
}

export const page = definePage({ namespaces: ["wheel"], load, Component: FlavorWheelPage });

async function load(context: LoadContext): Promise<Data> {
  const prose = await loadProse("flavor-wheel", context.locale);
  const { meta, hero, alt, wheel, headings, howTo, proTips } = prose;
  const howToTaste = {
    "@type": "HowTo",
    name: howTo.title,
    url: context.urlOf(paths.flavorWheel),
    inLanguage: LANGUAGE_TAGS[context.locale],
    step: howTo.steps.map(({ title, text }) => ({
      "@type": "HowToStep",
      name: title,
      text: plainText(text),
    })),
  };
  return {
    meta: { ...meta, structuredData: [howToTaste] },
    hero,
    alt,
    wheel,
    headings,
    howTo,
    proTips,
    families: await loadFamilies(context, prose),
  };
}

function FlavorWheelPage({
  hero,
  alt,
  wheel,
  headings,
  howTo,
  proTips,
  families,
}: Data): ReactNode {
  const { t } = useTranslation(["wheel", "common"]);
  return (
    <>
      {/* Shallower than other pages' openings, so that the wheel shows at once. */}
      <Container
        display="grid"
        gridTemplateColumns={{ lg: "7fr 5fr" }}
        columnGap={10}
        rowGap={4}
        alignItems="end"
        paddingBlock={{ base: 8, md: 12 }}
      >
        <Column>
          <styled.p textStyle="eyebrow" color="accent">
            {hero.eyebrow}
          </styled.p>
          <HeroTitle>{hero.title}</HeroTitle>
        </Column>
        <styled.p color="muted" fontSize={{ md: "lg" }} maxWidth="measure">
          {hero.lead}
        </styled.p>
      </Container>
      <Explorer families={families} wheel={wheel} headings={headings} />
      <HowTo {...howTo} />
      <Reference families={families} />
      <ProTips {...proTips} alt={alt} />
      <NextSteps
        title={t("onward.title")}
        text={t("onward.text")}
        links={[
          { to: paths.diary, label: t("common:nav.diary") },
          { to: paths.varieties, label: t("common:nav.varieties") },
        ]}
      />
    </>
  );
}
