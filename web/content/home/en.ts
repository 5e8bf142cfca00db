import { SITE } from "#server/domain/site-name.ts";
import type { HomeProse } from "./shape.ts";

export const prose: HomeProse = {
  meta: {
    title: "Learn coffee, brew it well, find a good café",
    description:
      "Learn where coffee grows and why it tastes the way it does. Brew with a step-by-step timer, keep a tasting diary and find a good café nearby.",
  },
  hero: {
    eyebrow: "From the hillside to your cup",
    title: "Good coffee starts with curiosity",
    lead: "Learn where your beans come from, brew them with confidence and find the words for what you taste.",
    varietiesButton: "Explore the coffees",
    brewingButton: "Learn to brew",
    alt: "A cup and a coffee branch before the sun and terraced hills",
  },
  course: {
    eyebrow: "The course",
    title: "A month from first cup to confident brewer",
    lead: "Twenty-four short lessons, each with something to brew or taste in your own kitchen. Free, and no account needed.",
    button: "Start the first lesson",
    link: "New to coffee? Take the free course",
    nextLink: "Carry on: ",
    nextEyebrow: "Your next lesson",
    nextButton: "Read the lesson",
    practiceButton: "Practice five questions",
    outlineButton: "See all lessons",
  },
  lifestyleQuiz: {
    eyebrow: "Lifestyle quiz",
    title: "Which coffee is most like you?",
    lead: "Answer six questions about your habits and tastes, and meet your match: Bourbon, Typica, SL28 or Geisha. There are no wrong answers.",
    button: "Find my coffee",
    alt: "A quiet morning with coffee by a window",
  },
  originMap: {
    title: "Seven origins along the coffee belt",
    lead: "Altitude, rain and local custom all leave their mark on a bean. Choose a country to see how its coffee is grown and how it tastes.",
    alt: "A world map marking seven coffee-growing countries",
  },
  features: {
    title: "Three ways in",
    lead: "Begin with the bean, the brew or the taste. Each leads to the others.",
    items: {
      varieties: {
        title: "Know your beans",
        text: "What sets arabica apart from robusta, and what a name like Yirgacheffe tells you about the bag.",
        link: "Meet the six coffees",
        alt: "A coffee branch with red cherries and white flowers",
      },
      brewing: {
        title: "Brew it well",
        text: "Pour-over, French press and AeroPress in five steps each, and the five variables behind every cup.",
        link: "Read the brewing guides",
        alt: "Coffee being brewed in a pour-over dripper",
      },
      "flavor-wheel": {
        title: "Name what you taste",
        text: "Start with “fruity” and work your way to “blackcurrant.” The wheel takes you there one step at a time.",
        link: "Open the flavor wheel",
        alt: "A cup ringed with fruit, flowers and spices",
      },
    },
  },
  knowledgeQuiz: {
    eyebrow: "Knowledge quiz",
    title: "How well do you know your coffee?",
    lead: "Eight questions take you from the plant to the cup. Each answer is explained, so even a miss teaches you something.",
    button: "Take the quiz",
    alt: "Cupping bowls and a tasting spoon",
  },
  featured: {
    title: "Three coffees to try first",
    lead: "One floral, one balanced, one mellow. Your favorite will tell you where to go next.",
    items: {
      yirgacheffe: {
        name: "Yirgacheffe",
        line: "Jasmine and lemon from the Ethiopian highlands, as light as tea.",
        alt: "Raised drying beds with jasmine flowers and a lemon",
      },
      colombia: {
        name: "Colombia",
        line: "Caramel and red fruit from the Andes, good at any hour.",
        alt: "A farmhouse with a balcony on the slopes of the Andes",
      },
      kona: {
        name: "Kona",
        line: "Smooth and nutty, from Hawaii’s volcanic slopes.",
        alt: "Coffee trees on a volcanic slope above the sea",
      },
    },
    link: "See all six coffees",
  },
  guidedBrew: {
    eyebrow: "Guided brew",
    title: "Put the kettle on. We’ll keep time.",
    lead: "Choose your brewer and how much you want to make. The timer works out the coffee and water, then tells you when to pour and what the scale should read.",
    button: "Start a guided brew",
    alt: "Coffee steeping in a French press",
  },
  cities: {
    title: "Find a café, at home or away",
    lead: "For the days when someone else should make the coffee. Choose a city to see what is nearby and what is open now.",
    alt: "A café front with an awning",
  },
  newsletter: {
    title: "A letter to read with your coffee",
    lead: `Occasional notes on origins, brewing and what is new at ${SITE}. You can unsubscribe at any time.`,
  },
};
