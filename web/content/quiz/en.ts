import { BREWING_GUIDELINES, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { CELSIUS_OPTIONS, RATIO_OPTIONS, wordOptions } from "./figure-options.ts";
import type { QuizProse } from "./shape.ts";

const f = figuresIn("en");
const { ratio, coffeeGrams } = RECIPES["pour-over"];

export const prose: QuizProse = {
  meta: {
    title: "Coffee quiz: eight questions from plant to cup",
    description:
      "Test your coffee knowledge with eight questions on origins, varietals and brewing. Every answer comes with an explanation and a page to read next.",
  },
  hero: {
    eyebrow: "Knowledge quiz",
    title: "How well do you know your coffee?",
    lead: "Eight questions, from the plant to the cup. There is no clock, and every answer comes with its reason.",
  },
  alt: "Cupping bowls and a tasting spoon",
  questions: {
    birthplace: {
      question: "Which country is the original home of arabica coffee?",
      options: ["Brazil", "Ethiopia", "Colombia", "Indonesia"],
      explanation:
        "[[arabica|Arabica]] still grows wild in the highland forests of southwestern Ethiopia. It was taken from there to Yemen, and only much later to Asia and the Americas.",
      lessonLabel: "Visit Ethiopia",
    },
    caffeine: {
      question: "Gram for gram, which coffee has the most caffeine?",
      options: ["Arabica", "Liberica", "Robusta", "All have about the same"],
      explanation:
        "[[robusta|Robusta]] has about twice the caffeine of [[arabica|arabica]], and more than liberica too. Caffeine helps the plant fend off insects, and adds to the bitterness of the cup.",
      lessonLabel: "Read about robusta",
    },
    jasmine: {
      question: "Which varietal became famous in Panama for its scent of jasmine and bergamot?",
      options: ["Bourbon", "SL28", "Typica", "Geisha"],
      explanation:
        "Geisha comes from Ethiopia, but made its name on the high farms of Panama. Its floral aroma and light, tea-like [[body|body]] put it among the most sought-after coffees.",
      lessonLabel: "Read about Geisha",
    },
    natural: {
      question: "What does “natural” mean on a bag of coffee?",
      options: [
        "The beans were dried inside the whole fruit",
        "The farm used no pesticides",
        "The cherries came from wild trees",
        "No flavoring was added after roasting",
      ],
      explanation:
        "[[natural|Natural]] names a process, not a way of farming. The cherry is dried whole, which tends to give a fruitier, heavier cup than the [[washed|washed]] process does.",
      lessonLabel: "Look up the natural process",
    },
    ratio: {
      question: "Which ratio of coffee to water is a good start for pour-over?",
      options: wordOptions(RATIO_OPTIONS, f.ratio),
      explanation: `At a [[brew-ratio|ratio]] of ${f.ratio(ratio)}, ${f.grams(coffeeGrams)} of coffee takes ${f.grams(coffeeGrams * ratio)} of water. Use a little less water for a stronger cup, or a little more for a lighter one.`,
      lessonLabel: "See the pour-over guide",
    },
    temperature: {
      question: "Which water temperature suits most hot brewing?",
      options: wordOptions(CELSIUS_OPTIONS, f.celsius),
      explanation: `Water at ${f.celsius(BREWING_GUIDELINES.celsius)}, just off the boil, draws out sweetness in good time. Cooler water slows [[extraction|extraction]], so the same recipe can taste sour and thin.`,
      lessonLabel: "Read about water temperature",
    },
    bloom: {
      question: "Why does a pour-over begin with a small pour and a pause?",
      options: [
        "To rinse bitterness off the grounds",
        "To let carbon dioxide escape",
        "To let the water in the kettle cool",
        "To wash out some of the caffeine",
      ],
      explanation:
        "Roasted coffee holds carbon dioxide, which pushes water away. This pause, the [[bloom|bloom]], lets the gas out so that the next pours soak the grounds evenly.",
      lessonLabel: "Look up the bloom",
    },
    sour: {
      question: "Your pour-over drains fast and tastes sour and thin. What should you try first?",
      options: ["Grind finer", "Grind coarser", "Use cooler water", "Pour faster"],
      explanation:
        "A fast, sour brew points to too little [[extraction|extraction]]. A finer grind exposes more surface and slows the water down. Coarser grounds or cooler water would extract even less.",
      lessonLabel: "Read about grind size",
    },
  },
  results: {
    expert: {
      title: "A coffee expert",
      text: "You know your coffee from the plant to the cup. Now test your palate: brew two origins side by side, and open the flavor wheel.",
    },
    good: {
      title: "Good work",
      text: "The foundations are in place. Read up on what you missed, and the rest will soon follow.",
    },
    "not-bad": {
      title: "Not bad at all",
      text: "You have some of the essentials already. A few minutes with the guides will connect them.",
    },
    "just-a-start": {
      title: "This is just the start",
      text: "Nobody is born knowing any of this. Choose one guide, brew one cup with it, and come back for another try.",
    },
  },
  reviewTitle: "Worth another look",
};
