import type { ComponentProps, ReactNode } from "react";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { HomeProse, Promo } from "#web/content/home/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type PageData, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { siteName } from "#web/lib/site-name.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Band, Container } from "#web/ui/layout.ts";
import { OriginGallery } from "#web/ui/editorial/origin-gallery.tsx";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Cities } from "./cities.tsx";
import { FeaturedCoffees } from "./featured-coffees.tsx";
import { Features } from "./features.tsx";
import { Hero } from "./hero.tsx";
import { HomeLessonsDocument, type OfferedLessonFragment } from "./home-lessons.generated.ts";
import { HomeOriginsDocument, type MappedOriginFragment } from "./home-origins.generated.ts";
import { Letter } from "./letter.tsx";
import { NextLesson, NextLessonLink } from "./next-lesson.tsx";
import { OriginMap } from "./origin-map.tsx";
import { Reveal } from "./reveal.tsx";

interface Data extends PageData {
  readonly prose: Omit<HomeProse, "meta">;
  readonly origins: readonly MappedOriginFragment[];
  readonly lessons: readonly OfferedLessonFragment[];
}

export const page = definePage({
  namespaces: ["origins"],
  async load({ locale, query, urlOf }): Promise<Data> {
    const [{ meta, ...prose }, { origins }, { lessons }] = await Promise.all([
      loadProse("home", locale),
      query(HomeOriginsDocument, { locale: toApiLocale(locale) }),
      query(HomeLessonsDocument, { locale: toApiLocale(locale) }),
    ]);
    const site = {
      "@type": "WebSite",
      name: siteName(),
      description: meta.description,
      url: urlOf(paths.home),
      inLanguage: LANGUAGE_TAGS[locale],
    };
    return { meta: { ...meta, structuredData: [site] }, prose, origins, lessons };
  },
  Component: HomePage,
});

function HomePage({ prose, origins, lessons, widgets }: Data & PageProps): ReactNode {
  return (
    <>
      {widgets.today}
      <Hero prose={prose.hero}>
        <NextLessonLink prose={prose.course} lessons={lessons} />
      </Hero>
      <Reveal>
        <Invitation prose={prose.lifestyleQuiz} to={paths.lifestyleQuiz} image="scenes/lifestyle" />
      </Reveal>
      <Reveal>
        <NextLesson prose={prose.course} lessons={lessons} />
      </Reveal>
      <Reveal>
        <Band>
          <Container>
            <SectionHeading title={prose.originMap.title} lead={prose.originMap.lead} />
            <OriginMap label={prose.originMap.alt} origins={origins} />
            <OriginGallery origins={origins} />
          </Container>
        </Band>
      </Reveal>
      <Reveal>
        <Features prose={prose.features} />
      </Reveal>
      <Reveal>
        <Invitation
          prose={prose.knowledgeQuiz}
          to={paths.quiz}
          image="scenes/quiz"
          tone="espresso"
        />
      </Reveal>
      <Reveal>
        <FeaturedCoffees prose={prose.featured} />
      </Reveal>
      <Reveal>
        <Invitation
          prose={prose.guidedBrew}
          to={paths.guidedBrews}
          image="methods/french-press"
          isFlipped
        />
      </Reveal>
      <Reveal>
        <Cities prose={prose.cities} />
      </Reveal>
      <Reveal>
        <Letter prose={prose.newsletter}>{widgets.newsletter}</Letter>
      </Reveal>
    </>
  );
}

interface InvitationProps extends Pick<ComponentProps<typeof PromoBand>, "tone" | "isFlipped"> {
  prose: Promo;
  to: string;
  image: string;
}

function Invitation({ prose, to, image, ...look }: InvitationProps): ReactNode {
  const { alt, button, ...text } = prose;
  return (
    <PromoBand {...text} {...look} illustration={{ name: image, alt }}>
      <ButtonLink to={to}>{button}</ButtonLink>
    </PromoBand>
  );
}
