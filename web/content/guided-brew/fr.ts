import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { words } from "#server/domain/school/recipe-words/fr.ts";
import type { GuidedBrewProse } from "./shape.ts";

const f = figuresIn("fr");

export const prose: GuidedBrewProse = {
  meta: {
    title: "Préparation guidée : dosage et minuteur pour le café",
    description:
      "Choisissez l’une des seize recettes ou écrivez la vôtre, réglez la quantité et suivez un minuteur qui vous dit quoi faire et combien verser à chaque étape.",
  },
  hero: {
    eyebrow: "Minuteur et recettes",
    title: "Versez, nous chronométrons",
    lead: "Choisissez l’une des seize recettes, ou écrivez la vôtre. Réglez la quantité, et le minuteur vous accompagne étape par étape.",
  },
  headings: {
    recipe: "Votre recette",
    equipment: "Le matériel",
    preparation: "Avant de lancer le minuteur",
    steps: "Pas à pas",
    otherRecipes: "Essayer une autre recette",
  },
  recipes: words,
  pages: {
    "pour-over": {
      meta: {
        title: "Café filtre : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre café filtre, puis suivez le minuteur : pré-infusion, deux versements et écoulement, avec le poids à atteindre.",
      },
      alt: "Un filet d’eau versé d’une bouilloire dans un dripper",
      equipment: [
        "Dripper et filtre en papier",
        "Carafe ou grande tasse",
        "Bouilloire, à col de cygne si possible",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau, avec un peu de marge pour le rinçage. Une [[gooseneck-kettle|bouilloire à col de cygne]] offre le plus de précision.",
        "Rincez le filtre dans le dripper et videz la carafe.",
        "Préparez une mouture moyenne-fine et égalisez-la dans le filtre.",
        "Posez la carafe et le dripper sur la balance, puis faites la tare.",
      ],
      closing:
        "Mélangez, servez, puis goûtez de nouveau quand le café tiédit : c’est là que sa douceur se révèle.",
    },
    "french-press": {
      meta: {
        title: "Cafetière à piston : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre cafetière à piston, puis suivez le minuteur pour verser, infuser, écumer et presser une tasse riche, avec peu de dépôt.",
      },
      alt: "Une cafetière à piston en verre où le café infuse",
      equipment: ["Cafetière à piston", "Cuillère", "Bouilloire", "Moulin", "Balance"],
      preparation: [
        "Chauffez l’eau. Versez-en un peu dans la cafetière pour la préchauffer, puis videz-la.",
        "Moulez grossièrement le café et ajoutez-le. Un [[burr-grinder|moulin à meules]] laisse moins de dépôt.",
        "Posez la cafetière sur la balance et faites la tare.",
      ],
      closing:
        "Servez sans attendre, en laissant la dernière cuillerée et son dépôt dans la cafetière.",
    },
    aeropress: {
      meta: {
        title: "AeroPress : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre AeroPress, puis suivez le minuteur pour verser, remuer, infuser et presser une tasse souple et concentrée.",
      },
      alt: "Une AeroPress posée sur une grande tasse",
      equipment: [
        "AeroPress et filtre en papier",
        "Tasse solide",
        "Spatule ou cuillère",
        "Bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau : davantage pour une [[roast-level|torréfaction]] claire, moins pour une foncée.",
        "Rincez un filtre dans le bouchon, verrouillez et posez le cylindre sur la tasse. Le cylindre classique contient une tasse ; au-delà, il faut le grand modèle.",
        "Préparez une mouture moyenne-fine et ajoutez-la.",
        "Posez la tasse et l’appareil sur la balance, puis faites la tare.",
      ],
      closing: "Goûtez tel quel, puis allongez d’eau chaude si vous le souhaitez.",
    },
    siphon: {
      meta: {
        title: "Siphon : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre siphon, puis suivez le minuteur du premier mélange à la descente, pour une tasse chaude, limpide et aromatique.",
      },
      alt: "Un siphon en verre au-dessus d’une petite flamme",
      equipment: [
        "Siphon et son filtre",
        "Brûleur",
        "Spatule en bois",
        "Bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Rincez le filtre et accrochez-le au centre de la tulipe. Préparez une mouture moyenne.",
        "Pesez l’eau chaude dans le ballon. Essuyez parfaitement l’extérieur, sinon le verre peut se fendre.",
        "Allumez le brûleur et posez la tulipe de biais, chaînette dans l’eau. Emboîtez-la quand des bulles montent le long de la chaînette.",
        "Une fois l’eau montée, baissez la flamme juste assez pour l’y maintenir : l’[[extraction|extraction]] sera calme et régulière. Ne quittez jamais la flamme des yeux.",
      ],
      closing:
        "Tenez le support, dégagez doucement la tulipe et servez. Le café est brûlant : accordez-lui un instant.",
    },
    "cold-brew": {
      meta: {
        title: "Infusion à froid (cold brew) : minuteur et doses",
        description:
          "Dosez le café et l’eau de votre infusion à froid, minutez sa nuit au réfrigérateur, puis filtrez-la pour obtenir une boisson douce et ronde.",
      },
      alt: "Du café qui infuse à froid dans un récipient en verre",
      equipment: [
        "Bocal avec couvercle",
        "Cuillère",
        "Dripper et filtre en papier",
        "Bouteille propre",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Moulez grossièrement le café. Une [[roast-level|torréfaction]] moyenne tire vers le chocolat, une claire vers le fruit.",
        "Versez-le dans un bocal propre et préparez de l’eau potable froide.",
        "Posez le bocal sur la balance et faites la tare.",
      ],
      closing:
        "Servez sur glace, avec de l’eau ou du lait selon votre goût. Gardez le reste au réfrigérateur, quelques jours au plus.",
    },
    espresso: {
      meta: {
        title: "Espresso : minuteur et calcul du ratio",
        description:
          "Réglez votre dose, voyez le poids à atteindre en tasse et minutez votre espresso de la pré-infusion à la dernière goutte, pour le réussir à nouveau.",
      },
      alt: "Un espresso qui coule dans une petite tasse",
      equipment: [
        "Machine à espresso et porte-filtre",
        "Moulin à espresso",
        "Tasseur",
        "Petite tasse",
        "Balance",
      ],
      preparation: [
        "Laissez bien chauffer la machine et le porte-filtre, puis séchez le panier.",
        "Moulez fin une dose adaptée au panier. Défaites les grumeaux et tassez bien à plat pour éviter le [[channeling|channeling]].",
        "Purgez brièvement le groupe et enclenchez le porte-filtre.",
        "Faites la tare avec la tasse sur la balance. Lancez la pompe et le minuteur en même temps.",
      ],
      closing: `Remuez avant de goûter. Visez ${f.seconds(GUIDE.espressoSeconds)} : moulez plus fin si le café a coulé plus vite, plus gros s’il a traîné.`,
    },
    "five-pour": {
      meta: {
        title: "Café filtre en cinq versements : recette et minuteur",
        description:
          "Répartissez l’eau de votre café filtre en cinq versements égaux. Le minuteur vous dit quand lancer chacun et quel poids atteindre.",
      },
      alt: "Un dripper conique sur une carafe, surmonté de cinq gouttes",
      equipment: [
        "Dripper conique et filtre en papier",
        "Carafe ou grande tasse",
        "Bouilloire, à col de cygne si possible",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau, rincez le filtre dans le dripper et videz la carafe.",
        "Préparez une mouture moyenne et égalisez-la. Chaque versement relance l’[[extraction|extraction]] : inutile de moudre plus fin.",
        "Posez la carafe et le dripper sur la balance, puis faites la tare.",
      ],
      closing:
        "Mélangez et servez. Si l’eau stagnait entre les versements, moulez un peu plus gros la prochaine fois.",
    },
    "single-pour": {
      meta: {
        title: "Café filtre en un versement : recette et minuteur",
        description:
          "Le café filtre au plus simple : dosez le café et l’eau, laissez gonfler la mouture, puis versez tout le reste d’un trait en suivant le minuteur.",
      },
      alt: "Une bouilloire verse un long filet d’eau dans un dripper à fond plat posé sur une tasse",
      equipment: [
        "Dripper, à fond plat si possible, et filtre en papier",
        "Grande tasse",
        "Bouilloire, à col de cygne si possible",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau. Une [[gooseneck-kettle|bouilloire à col de cygne]] aide à garder un filet fin et régulier.",
        "Rincez le filtre dans le dripper et videz la tasse.",
        "Préparez une mouture moyenne-fine et égalisez-la dans le filtre.",
        "Posez la tasse et le dripper sur la balance, puis faites la tare.",
      ],
      closing:
        "Remuez et goûtez. La prochaine fois, gardez le même geste et ne changez que la mouture : plus fine si le café était aigre, plus grosse s’il était amer.",
    },
    "iced-filter": {
      meta: {
        title: "Filtre sur glace : minuteur, doses et glaçons",
        description:
          "Dosez le café, l’eau chaude et les glaçons de votre café filtre glacé, puis suivez le minuteur : un verre frais et parfumé en trois minutes environ.",
      },
      alt: "Un dripper sur une carafe en verre remplie de glaçons",
      equipment: [
        "Dripper et filtre en papier",
        "Carafe résistante à la chaleur",
        "Glaçons, dont quelques-uns pour le verre",
        "Bouilloire, à col de cygne si possible",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau. Rincez le filtre au-dessus de l’évier, pour que la carafe reste froide.",
        "Pesez les glaçons dans la carafe. En fondant, ils complètent le [[brew-ratio|ratio]].",
        "Préparez une mouture moyenne-fine et égalisez-la dans le filtre.",
        "Posez la carafe et le dripper sur la balance, puis faites la tare. Les poids à atteindre ne comptent que l’eau chaude.",
      ],
      closing:
        "Servez sur de nouveaux glaçons et buvez sans tarder, tant que les arômes sont vifs.",
    },
    "large-batch": {
      meta: {
        title: "Café filtre pour plusieurs : minuteur et doses",
        description:
          "Du café filtre pour toute la table ? Indiquez le nombre de tasses, obtenez les doses et suivez le minuteur : une pré-infusion, puis trois versements.",
      },
      alt: "Une grande cafetière en verre en forme de sablier et trois tasses",
      equipment: [
        "Grande cafetière en verre, ou grand dripper et carafe",
        "Filtre en papier adapté",
        "Grande bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez une bonne quantité d’eau. Vérifiez que la balance supporte le poids de la cafetière pleine.",
        "Rincez bien le filtre et videz la cafetière. S’il a un côté plus épais, placez-le contre le bec.",
        "Préparez une mouture moyenne-grossière, car un lit épais ralentit l’eau. Un [[burr-grinder|moulin à meules]] produit moins de ces fines qui bouchent le filtre.",
        "Égalisez la mouture, posez la cafetière sur la balance et faites la tare.",
      ],
      closing: "Mélangez avant de servir, pour que toutes les tasses aient la même force.",
    },
    "steep-and-release": {
      meta: {
        title: "Dripper à immersion : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre dripper à valve, puis suivez le minuteur pour verser, infuser et laisser couler. Toute bouilloire fait l’affaire.",
      },
      alt: "Un dripper transparent à valve, plein de café, à côté d’une tasse",
      equipment: [
        "Dripper à valve et filtre en papier",
        "Grande tasse ou carafe",
        "Cuillère",
        "Bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau. Rincez le filtre, laissez le dripper s’égoutter et videz la tasse.",
        "Préparez une mouture moyenne-fine et ajoutez-la. L’immersion assure une [[extraction|extraction]] régulière, quel que soit votre geste.",
        "Fermez la valve. Si elle s’ouvre au contact de la tasse, n’y posez pas encore le dripper.",
        "Vérifiez que le dripper peut contenir toute l’eau. Posez-le sur la balance et faites la tare.",
      ],
      closing:
        "Remuez et goûtez. Si le café est aigre ou trop léger, moulez un peu plus fin la prochaine fois.",
    },
    "inverted-aeropress": {
      meta: {
        title: "AeroPress inversée : recette et minuteur",
        description:
          "Dosez le café, l’eau d’infusion et l’eau à ajouter ensuite, puis suivez le minuteur pour infuser, retourner avec précaution, presser et allonger.",
      },
      alt: "Une AeroPress à l’envers, debout sur son piston",
      equipment: [
        "AeroPress et filtre en papier",
        "Tasse solide, pas en verre",
        "Spatule ou cuillère",
        "Bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Chauffez l’eau : davantage pour une [[roast-level|torréfaction]] claire, moins pour une foncée. Rincez un filtre dans le bouchon et réservez.",
        "Enfoncez le piston d’au moins deux centimètres dans le cylindre. Posez l’appareil debout sur son piston, sur une surface plane et sèche.",
        "S’il bascule ou se déboîte, vous risquez de vous ébouillanter. Entraînez-vous à l’eau froide, éloignez les enfants et infusez à l’endroit si le joint a du jeu.",
        "Préparez une mouture moyenne-fine et ajoutez-la. Posez l’appareil sur la balance et faites la tare.",
      ],
      closing:
        "Remuez et goûtez. La prochaine fois, allongez un peu moins pour une tasse plus corsée, un peu plus pour une tasse plus légère.",
    },
    "moka-pot": {
      meta: {
        title: "Cafetière italienne (moka) : recette et minuteur",
        description:
          "Combien de café et d’eau mettre dans votre cafetière italienne, comment régler le feu et quand la retirer, pour un café corsé sans amertume.",
      },
      alt: "Une cafetière italienne sur une petite flamme",
      equipment: [
        "Cafetière italienne",
        "Plaque de cuisson ou réchaud",
        "Torchon ou manique",
        "Bouilloire",
        "Moulin",
      ],
      preparation: [
        "Vérifiez que la soupape est dégagée et le joint en bon état. Remplissez la base d’eau chaude jusque sous la soupape, jamais au-dessus, quelle que soit la quantité affichée.",
        "Préparez une mouture moyenne-fine, plus grosse que pour l’espresso. Remplissez le panier à ras, sans tasser.",
        "Placez le panier et essuyez son rebord. La base est brûlante : tenez-la avec un torchon pour bien visser le haut.",
        "Restez à côté jusqu’à la fin. Un feu vif brusque l’[[extraction|extraction]] et rend le café âpre.",
      ],
      closing:
        "Buvez-le court, ou allongé d’eau chaude ou de lait. Laissez refroidir la cafetière avant de la dévisser.",
    },
    "drip-machine": {
      meta: {
        title: "Cafetière électrique : calcul des doses et minuteur",
        description:
          "Calculez le café et l’eau à mettre dans votre cafetière filtre électrique selon le nombre de tasses, et adoptez les quelques gestes qui changent tout.",
      },
      alt: "Une cafetière filtre électrique et sa verseuse en verre",
      equipment: [
        "Cafetière électrique et sa verseuse",
        "Filtre en papier adapté",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Pesez l’eau froide et versez-la dans le réservoir, sans dépasser le maximum. Les graduations varient selon les machines : peser garantit le bon [[brew-ratio|ratio]].",
        "Rincez le filtre et mettez-le en place. Préparez une mouture moyenne, ajoutez-la et égalisez-la.",
        "Placez la verseuse vide. La machine chauffe l’eau elle-même : la température affichée est celle qu’atteint un bon modèle.",
      ],
      closing:
        "Gardez le reste dans une bouteille isotherme : sur la plaque chauffante, le café devient vite amer.",
    },
    "milk-drink": {
      meta: {
        title: "Café latte : l’espresso et le lait, pas à pas",
        description:
          "Minutez votre espresso, puis suivez chaque étape pour monter et verser le lait. Les mêmes gestes donnent un latte, un flat white ou un cappuccino.",
      },
      alt: "Du lait monté à la vapeur, versé d’un pichet dans une tasse",
      equipment: [
        "Machine à espresso avec buse vapeur",
        "Moulin à espresso et tasseur",
        "Pichet en inox et lait froid",
        "Chiffon humide",
        "Tasse large",
        "Balance",
      ],
      preparation: [
        "Laissez bien chauffer la machine et préchauffez la tasse. Remplissez le pichet de lait froid jusque sous la naissance du bec.",
        "Moulez fin une dose adaptée au panier. Défaites les grumeaux et tassez bien à plat pour éviter le [[channeling|channeling]].",
        "Purgez brièvement le groupe et enclenchez le porte-filtre.",
        "Faites la tare avec la tasse : le poids visé est celui de l’espresso seul. Lancez la pompe et le minuteur en même temps.",
      ],
      closing:
        "Buvez tant que la mousse est soyeuse. Moins de lait et moins d’air donnent un flat white ; plus d’air, un cappuccino.",
    },
    cupping: {
      meta: {
        title: "Cupping à la maison : minuteur et doses",
        description:
          "Dosez le café et l’eau de chaque bol, puis suivez le minuteur pour verser, casser la croûte, écumer et déguster plusieurs cafés côte à côte.",
      },
      alt: "Trois bols de cupping et une cuillère",
      equipment: [
        "Bols identiques résistants à la chaleur, un par café",
        "Deux cuillères à soupe",
        "Verre d’eau chaude pour rincer",
        "Bouilloire",
        "Moulin",
        "Balance",
      ],
      preparation: [
        "Choisissez deux ou trois cafés : en [[cupping|cupping]], on apprend en comparant. Les doses affichées valent pour un bol.",
        "Préparez un bol de mouture moyenne-grossière par café, en purgeant d’abord le moulin avec quelques grains.",
        "Sentez la mouture sèche et chauffez assez d’eau pour tous les bols.",
        "Posez le premier bol sur la balance et faites la tare. Vous ferez de même pour les suivants.",
      ],
      closing:
        "Notez avec vos propres mots l’acidité, la sucrosité, le corps et la finale de chacun, avant de lire le paquet.",
    },
  },
};
