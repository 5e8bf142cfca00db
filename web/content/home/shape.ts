import type { FeaturedCoffeeId, FeatureId } from "./facts.ts";

interface Heading {
  readonly title: string;
  readonly lead: string;
}

/** An illustrated invitation to another page. */
export interface Promo extends Heading {
  readonly eyebrow: string;
  readonly button: string;
  readonly alt: string;
}

interface FeatureCard {
  readonly title: string;
  readonly text: string;
  readonly link: string;
  readonly alt: string;
}

interface FeaturedCoffee {
  readonly name: string;
  readonly line: string;
  readonly alt: string;
}

export interface HomeProse {
  readonly meta: { title: string; description: string };
  readonly hero: Heading & {
    eyebrow: string;
    varietiesButton: string;
    brewingButton: string;
    alt: string;
  };
  readonly course: Heading &
    Record<
      | "eyebrow"
      | "button"
      | "link"
      | "nextLink"
      | "nextEyebrow"
      | "nextButton"
      | "practiceButton"
      | "outlineButton",
      string
    >;
  readonly lifestyleQuiz: Promo;
  readonly originMap: Heading & { alt: string };
  readonly features: Heading & { items: Record<FeatureId, FeatureCard> };
  readonly knowledgeQuiz: Promo;
  readonly featured: Heading & { items: Record<FeaturedCoffeeId, FeaturedCoffee>; link: string };
  readonly guidedBrew: Promo;
  readonly cities: Heading & { alt: string };
  readonly newsletter: Heading;
}
