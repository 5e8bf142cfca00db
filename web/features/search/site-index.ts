import { CITIES } from "#server/domain/cafes/cities.ts";
import { VARIETAL_IDS, VARIETY_IDS } from "#server/domain/school/coffees.ts";
import { FLAVOR_CATEGORY_IDS, FLAVORS } from "#server/domain/school/flavors.ts";
import { BREW_METHODS } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import { RESOURCES } from "#web/content/dictionary/facts.ts";
import { loadProse } from "#web/content/load.ts";
import { VARIETALS } from "#web/content/varietals/facts.ts";
import { VARIETIES } from "#web/content/varieties/facts.ts";
import { type FlavorNames, loadFlavorNames } from "#web/lib/guides/flavor-names.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import type { LoadContext } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { type Entry, entry } from "./entry.ts";
import { SearchedOriginsDocument } from "./searched-origins.generated.ts";

type Context = Pick<LoadContext, "locale" | "query" | "i18n">;

/** In the order that settles a tie between results. */
const SOURCES: readonly ((context: Context, names: FlavorNames) => Entry[] | Promise<Entry[]>)[] = [
  dictionary,
  origins,
  varieties,
  varietals,
  brewing,
  guidedBrews,
  flavorWheel,
  troubleshooter,
  quizzes,
  cities,
  site,
];

/** Everything that the site says in one language. */
export async function loadIndex(context: Context): Promise<Entry[]> {
  const names = await loadFlavorNames(context.query, context.locale);
  return (await Promise.all(SOURCES.map(async (source) => source(context, names)))).flat();
}

/** An id is the English name, which is what a bag or a menu shows in every country. */
function withId(id: string, found: Entry): Entry {
  return { ...found, aliases: id };
}

async function dictionary({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const { hero, terms, resources } = await loadProse("dictionary", locale);
  const works = Object.values(RESOURCES).map(({ name, author }) => [name, author]);
  return [
    ...Object.entries(terms).map(([id, { term, aliases, ...text }]) => ({
      ...entry("term", paths.term(id), term, text),
      aliases: [aliases, id].join(" "),
    })),
    entry("guide", paths.dictionary, t("nav.dictionary"), hero.lead, hero.title, resources, works),
  ];
}

async function origins({ locale, query }: Context): Promise<Entry[]> {
  const data = await query(SearchedOriginsDocument, { locale: toApiLocale(locale) });
  return data.origins.map((origin) =>
    withId(
      origin.id,
      entry(
        "origin",
        paths.origin(origin.id),
        origin.country,
        origin.description,
        origin.region,
        origin.story,
        origin.brewTip,
        [origin.varieties, origin.processing, origin.characteristics.flavors].map(listed),
      ),
    ),
  );
}

async function varieties({ locale, i18n: { t } }: Context, names: FlavorNames): Promise<Entry[]> {
  const prose = await loadProse("varieties", locale);
  return [
    ...VARIETY_IDS.map((id) => {
      const { name, ...text } = prose.varieties[id];
      const regions = VARIETIES[id].growingRegions.map((region) => prose.regions[region]);
      const flavors = VARIETIES[id].flavors.map((flavor) => names.flavors[flavor]);
      return withId(
        id,
        entry("variety", paths.variety(id), name, text, listed(regions), listed(flavors)),
      );
    }),
    entry(
      "guide",
      paths.varieties,
      t("nav.varieties"),
      prose.hero.lead,
      prose.hero.title,
      prose.belt,
    ),
  ];
}

async function varietals({ locale, i18n: { t } }: Context, names: FlavorNames): Promise<Entry[]> {
  const { hero, intro, tips, ...prose } = await loadProse("varietals", locale);
  return [
    ...VARIETAL_IDS.map((id) => {
      const { name, description, ...text } = prose.varietals[id];
      const notes = VARIETALS[id].notes.map((flavor) => names.flavors[flavor]);
      return withId(
        id,
        entry("varietal", paths.varietal(id), name, description, text, listed(notes)),
      );
    }),
    entry("guide", paths.varietals, t("nav.varietals"), hero.lead, hero.title, intro, tips),
  ];
}

async function brewing({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const { hero, methods, otherMethods, variables, faq, grinds } = await loadProse(
    "brewing",
    locale,
  );
  return [
    ...Object.entries({ ...methods.items, ...otherMethods.items }).map(([id, { name, ...text }]) =>
      withId(id, entry("method", paths.brewingTopic(id), name, text)),
    ),
    ...Object.entries(variables.items).map(([id, { name, ...text }]) =>
      entry("variable", paths.brewingTopic(id), name, text),
    ),
    ...Object.entries(faq.items).map(([id, { question, answer }]) =>
      entry("question", paths.brewingTopic(id), question, answer),
    ),
    entry("guide", paths.brewing, t("nav.brewing"), hero.lead, hero.title, grinds),
  ];
}

async function guidedBrews({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const { meta, hero, methods } = await loadProse("guided-brew", locale);
  return [
    ...BREW_METHODS.map((id) => {
      const { name, ...text } = methods[id];
      return withId(id, entry("timer", paths.guidedBrew(id), name, text));
    }),
    {
      ...entry("guide", paths.guidedBrews, t("nav.guidedBrews"), hero.lead, hero.title),
      aliases: meta.title,
    },
  ];
}

async function flavorWheel({ locale, i18n: { t } }: Context, names: FlavorNames): Promise<Entry[]> {
  const { hero, howTo, proTips, ...prose } = await loadProse("flavor-wheel", locale);
  return [
    ...FLAVORS.map(({ id, subcategory }) => ({
      ...entry("flavor", paths.flavor(id), names.flavors[id], prose.flavors[id]),
      aliases: names.subcategories[subcategory],
    })),
    ...FLAVOR_CATEGORY_IDS.map((id) => {
      const flavors = FLAVORS.filter(({ category }) => category === id);
      const groups = [...new Set(flavors.map(({ subcategory }) => subcategory))].map((group) =>
        listed([names.subcategories[group], prose.subcategories[group]]),
      );
      return entry(
        "flavor",
        paths.flavorCategory(id),
        names.categories[id],
        prose.categories[id],
        groups,
      );
    }),
    entry("guide", paths.flavorWheel, t("nav.flavorWheel"), hero.lead, hero.title, howTo, proTips),
  ];
}

async function troubleshooter({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const { hero, faults, why, adjustments } = await loadProse("troubleshooter", locale);
  return [
    ...FAULTS.map((id) => {
      const reasons = BREW_METHODS.map((method) => why[method][id]);
      return entry(
        "fault",
        paths.remedy({ fault: id }),
        faults[id].name,
        faults[id].signs,
        reasons,
      );
    }),
    entry(
      "guide",
      paths.troubleshooter,
      t("nav.troubleshooter"),
      hero.lead,
      hero.title,
      adjustments,
    ),
  ];
}

/** The questions without their answers, which a snippet would give away. */
async function quizzes({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const [knowledge, lifestyle] = await Promise.all([
    loadProse("quiz", locale),
    loadProse("lifestyle-quiz", locale),
  ]);
  const questions = Object.values(knowledge.questions).map(({ question }) => question);
  return [
    entry("quiz", paths.quiz, t("nav.quiz"), knowledge.hero.lead, knowledge.hero.title, questions),
    entry(
      "quiz",
      paths.lifestyleQuiz,
      t("nav.lifestyleQuiz"),
      lifestyle.hero.lead,
      lifestyle.hero.title,
      lifestyle.meta.description,
      lifestyle.questions,
    ),
  ];
}

function cities({ locale, i18n: { t } }: Context): Entry[] {
  return Object.values(CITIES).map(({ id, name, country }) => {
    const options = { ns: "search", city: name[locale] } as const;
    return {
      ...entry("city", paths.map(id), t("cityTitle", options), t("cityText", options)),
      aliases: [...Object.values(name), country[locale]].join(", "),
    };
  });
}

async function site({ locale, i18n: { t } }: Context): Promise<Entry[]> {
  const [home, about] = await Promise.all([loadProse("home", locale), loadProse("about", locale)]);
  const { hero, story, loop, mission, belief, questions } = about;
  return [
    entry("guide", paths.diary, t("nav.diary"), loop.diary.text),
    ...Object.values(questions.items).map(({ question, answer }) =>
      entry("question", paths.about, question, answer),
    ),
    entry("guide", paths.about, t("nav.about"), hero.lead, hero.title, story, mission, belief),
    entry("guide", paths.home, t("nav.home"), home.hero.lead, home.hero.title, home.newsletter),
  ];
}

function listed(items: readonly string[]): string {
  return items.join(" · ");
}
