import { SITE } from "#server/domain/site-name.ts";
import type { HomeProse } from "./shape.ts";

export const prose: HomeProse = {
  meta: {
    title: "Comprendre le café, le préparer, savoir où le boire",
    description:
      "Découvrez où pousse le café et d’où vient son goût. Préparez-le avec un minuteur guidé, tenez votre journal et trouvez un bon café près de vous.",
  },
  hero: {
    eyebrow: "De la colline à la tasse",
    title: "Le bon café commence par la curiosité",
    lead: "Découvrez d’où viennent vos grains, préparez-les avec assurance et mettez des mots sur ce que vous goûtez.",
    varietiesButton: "Découvrir les types de café",
    brewingButton: "Apprendre à faire son café",
    alt: "Une tasse et une branche de caféier devant le soleil et des collines en terrasses",
  },
  course: {
    eyebrow: "Le cours",
    title: "Un mois pour réussir votre café en toute confiance",
    lead: "Vingt-quatre leçons courtes, chacune avec quelque chose à préparer ou à goûter dans votre cuisine. C’est gratuit, et sans compte.",
    button: "Commencer la première leçon",
    link: "Vous débutez ? Suivez le cours gratuit",
    nextLink: "Reprendre : ",
    nextEyebrow: "Votre prochaine leçon",
    nextButton: "Lire la leçon",
    practiceButton: "Réviser cinq questions",
    outlineButton: "Voir toutes les leçons",
  },
  lifestyleQuiz: {
    eyebrow: "Test de personnalité",
    title: "Quel café vous ressemble ?",
    lead: "Six questions sur vos habitudes et vos goûts pour trouver votre variété : Bourbon, Typica, SL28 ou Geisha. Il n’y a pas de mauvaise réponse.",
    button: "Trouver mon café",
    alt: "Un matin calme, avec un café près de la fenêtre",
  },
  originMap: {
    title: "Sept origines sur la ceinture du café",
    lead: "L’altitude, la pluie et les usages locaux laissent leur empreinte sur le grain. Choisissez un pays pour découvrir ses plantations et le goût de son café.",
    alt: "Un planisphère où figurent sept pays producteurs de café",
  },
  features: {
    title: "Trois portes d’entrée",
    lead: "Commencez par le grain, le geste ou le goût : chacun mène aux deux autres.",
    items: {
      varieties: {
        title: "Connaître les grains",
        text: "Ce qui distingue l’arabica du robusta, et ce qu’un nom comme Yirgacheffe vous apprend sur un paquet.",
        link: "Découvrir les six cafés",
        alt: "Une branche de caféier aux cerises rouges et aux fleurs blanches",
      },
      brewing: {
        title: "Réussir sa tasse",
        text: "Café filtre, cafetière à piston et AeroPress en cinq étapes, et les cinq paramètres qui font chaque tasse.",
        link: "Lire les guides de préparation",
        alt: "Un café en train de couler dans un dripper",
      },
      "flavor-wheel": {
        title: "Nommer les saveurs",
        text: "Partez de « fruité » pour arriver à « cassis ». La roue vous y conduit pas à pas.",
        link: "Ouvrir la roue des saveurs",
        alt: "Une tasse entourée de fruits, de fleurs et d’épices",
      },
    },
  },
  knowledgeQuiz: {
    eyebrow: "Quiz de connaissances",
    title: "Connaissez-vous bien votre café ?",
    lead: "Huit questions, de la plante à la tasse. Chaque réponse est expliquée : même une erreur vous apprend quelque chose.",
    button: "Faire le quiz",
    alt: "Des bols et une cuillère de dégustation",
  },
  featured: {
    title: "Trois cafés pour commencer",
    lead: "Un floral, un équilibré, un tout en douceur. Votre préféré vous indiquera la suite.",
    items: {
      yirgacheffe: {
        name: "Yirgacheffe",
        line: "Jasmin et citron des hauts plateaux d’Éthiopie, avec la légèreté d’un thé.",
        alt: "Des lits de séchage surélevés, des fleurs de jasmin et un citron",
      },
      colombia: {
        name: "Colombie",
        line: "Caramel et fruits rouges des Andes, à boire à toute heure.",
        alt: "Une ferme à balcon sur les pentes des Andes",
      },
      kona: {
        name: "Kona",
        line: "Soyeux, sur l’amande, né des pentes volcaniques d’Hawaï.",
        alt: "Des caféiers sur un versant volcanique qui domine la mer",
      },
    },
    link: "Voir les six cafés",
  },
  guidedBrew: {
    eyebrow: "Minuteur et recettes",
    title: "Faites chauffer l’eau, nous tenons le chrono",
    lead: "Choisissez votre méthode et la quantité voulue. Le minuteur calcule les doses de café et d’eau, puis vous dit quand verser et quel poids atteindre.",
    button: "Lancer une préparation guidée",
    alt: "Du café qui infuse dans une cafetière à piston",
  },
  cities: {
    title: "Trouvez un café, ici ou en voyage",
    lead: "Pour les jours où vous préférez vous faire servir. Choisissez une ville et voyez quelles adresses sont proches et ouvertes.",
    alt: "La devanture d’un café sous son auvent",
  },
  newsletter: {
    title: "Une lettre à lire avec votre café",
    lead: `De temps à autre, quelques notes sur les origines, la préparation et les nouveautés de ${SITE}. Vous pouvez vous désabonner à tout moment.`,
  },
};
