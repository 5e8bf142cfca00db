import { prose as en } from "#server/content/free-guide/en.ts";
import { GUIDE_METHODS, type GuideMethod } from "#server/content/free-guide/facts.ts";
import { prose as fr } from "#server/content/free-guide/fr.ts";
import { prose as ja } from "#server/content/free-guide/ja.ts";
import { prose as zh } from "#server/content/free-guide/zh.ts";
import { type Locale, localize } from "#server/domain/locales.ts";
import type { VarietalId } from "#server/domain/school/coffees.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { RECIPES, waterGrams } from "#server/domain/school/recipes.ts";
import type { MailContent } from "#server/platform/mail/content.ts";

const PROSE = { en, fr, zh, ja };

export interface GuideFact {
  readonly label: string;
  readonly value: string;
}

export interface GuideSection {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly facts: readonly GuideFact[];
  readonly steps: readonly string[];
}

export interface Guide {
  readonly title: string;
  readonly lead: string;
  readonly method: GuideMethod;
  readonly sections: readonly GuideSection[];
}

export function writeGuide(varietal: VarietalId, locale: Locale): Guide {
  const { varietals, headings, freshness, adjusting } = PROSE[locale];
  const { title, lead, buying, tasting } = varietals[varietal];
  const method = GUIDE_METHODS[varietal];
  return {
    title,
    lead,
    method,
    sections: [
      proseSection(headings.buying, buying, freshness),
      recipeSection(method, locale),
      proseSection(headings.tasting, tasting),
      proseSection(headings.adjusting, adjusting),
    ],
  };
}

function proseSection(heading: string, ...paragraphs: string[]): GuideSection {
  return { heading, paragraphs, facts: [], steps: [] };
}

function recipeSection(method: GuideMethod, locale: Locale): GuideSection {
  const { methods, headings, labels, grinds } = PROSE[locale];
  const { name, setUp, steps } = methods[method];
  const recipe = RECIPES[method];
  const f = figuresIn(locale);
  return {
    heading: headings.recipe,
    paragraphs: [],
    facts: [
      { label: labels.method, value: name },
      { label: labels.coffee, value: f.grams(recipe.coffeeGrams) },
      { label: labels.water, value: f.grams(waterGrams(method)) },
      { label: labels.ratio, value: f.ratio(recipe.ratio) },
      { label: labels.temperature, value: f.celsius(recipe.celsius) },
      { label: labels.grind, value: grinds[recipe.grind] },
    ],
    steps: [setUp, ...Object.values(steps)],
  };
}

export function guideAsMail(guide: Guide, locale: Locale, siteUrl: string): MailContent {
  const { timer, footer } = PROSE[locale];
  const sections = guide.sections.flatMap(({ heading, paragraphs, facts, steps }) => [
    { heading },
    ...paragraphs,
    ...(facts.length > 0 ? [{ facts }] : []),
    ...(steps.length > 0 ? [{ steps }] : []),
  ]);
  const url = siteUrl + localize(`/brew/${guide.method}`, locale);
  return {
    locale,
    subject: guide.title,
    blocks: [guide.lead, ...sections, { button: { label: timer, url } }],
    footer: { text: footer },
  };
}
