import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "./shape.ts";

const f = figuresIn("fr");

export const prose: GuidedBrewProse = {
  meta: {
    title: "Préparation guidée : dosage et minuteur pour le café",
    description:
      "Choisissez l’une des six méthodes, réglez la quantité et suivez un minuteur qui vous dit quoi faire et combien d’eau verser à chaque étape.",
  },
  hero: {
    eyebrow: "Préparation guidée",
    title: "Versez, nous chronométrons",
    lead: "Choisissez une méthode et une quantité. La recette s’ajuste, et le minuteur vous accompagne étape par étape.",
  },
  headings: {
    recipe: "Votre recette",
    equipment: "Le matériel",
    preparation: "Avant de lancer le minuteur",
    steps: "Pas à pas",
    otherMethods: "Essayer une autre méthode",
  },
  grinds: {
    fine: "Fine",
    "medium-fine": "Moyenne-fine",
    medium: "Moyenne",
    "medium-coarse": "Moyenne-grossière",
    coarse: "Grossière",
  },
  methods: {
    "pour-over": {
      meta: {
        title: "Filtre manuel : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre filtre manuel, puis suivez le minuteur : pré-infusion, deux versements et écoulement, avec le poids à atteindre.",
      },
      name: "Filtre manuel",
      summary: "Une pré-infusion et deux versements réguliers, pour une tasse limpide et parfumée.",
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
      steps: {
        bloom: {
          title: "Pré-infusion",
          instruction:
            "Versez jusqu’au poids indiqué en mouillant toute la mouture. Laissez-la ensuite gonfler et buller.",
        },
        "first-pour": {
          title: "Premier versement",
          instruction:
            "Versez en cercles lents, du centre vers l’extérieur, sans toucher le papier.",
        },
        "second-pour": {
          title: "Second versement",
          instruction:
            "Ajoutez le reste en cercles plus petits et plus doux. Faites tourner légèrement le dripper pour aplanir le lit de café.",
        },
        drawdown: {
          title: "Écoulement",
          instruction:
            "Posez la bouilloire et patientez. Retirez le dripper quand il ne tombe plus que des gouttes.",
        },
      },
      closing:
        "Mélangez, servez, puis goûtez de nouveau quand le café tiédit : c’est là que sa douceur se révèle.",
    },
    "french-press": {
      meta: {
        title: "Cafetière à piston : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre cafetière à piston, puis suivez le minuteur pour verser, infuser, écumer et presser une tasse riche, avec peu de dépôt.",
      },
      name: "Cafetière à piston",
      summary: "Un seul versement et un peu de patience, pour une tasse ronde et riche.",
      alt: "Une cafetière à piston en verre où le café infuse",
      equipment: ["Cafetière à piston", "Cuillère", "Bouilloire", "Moulin", "Balance"],
      preparation: [
        "Chauffez l’eau. Versez-en un peu dans la cafetière pour la préchauffer, puis videz-la.",
        "Moulez grossièrement le café et ajoutez-le. Un [[burr-grinder|moulin à meules]] laisse moins de dépôt.",
        "Posez la cafetière sur la balance et faites la tare.",
      ],
      steps: {
        pour: {
          title: "Verser",
          instruction: "Versez toute l’eau d’un geste franc, sans laisser de mouture sèche.",
        },
        steep: {
          title: "Infuser",
          instruction: "Posez le couvercle, piston relevé, et ne touchez plus à rien.",
        },
        skim: {
          title: "Remuer et écumer",
          instruction:
            "Remuez doucement la croûte pour faire tomber la mouture. Retirez l’écume à la cuillère.",
        },
        press: {
          title: "Presser",
          instruction:
            "Ôtez la cafetière de la balance et abaissez lentement le piston, sans écraser le marc. Ne forcez jamais.",
        },
      },
      closing:
        "Servez sans attendre, en laissant la dernière cuillerée et son dépôt dans la cafetière.",
    },
    aeropress: {
      meta: {
        title: "AeroPress : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre AeroPress, puis suivez le minuteur pour verser, remuer, infuser et presser une tasse souple et concentrée.",
      },
      name: "AeroPress",
      summary: "Une courte infusion et une pression douce, pour une tasse souple et concentrée.",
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
      steps: {
        pour: {
          title: "Verser",
          instruction:
            "Versez toute l’eau en une fois. Il est normal que quelques gouttes passent.",
        },
        stir: {
          title: "Remuer et fermer",
          instruction:
            "Remuez doucement, puis engagez à peine le piston pour arrêter l’écoulement.",
        },
        steep: {
          title: "Infuser",
          instruction:
            "Laissez reposer. Pendant ce temps, passez délicatement l’ensemble de la balance au plan de travail.",
        },
        press: {
          title: "Presser",
          instruction:
            "Tenez la tasse et pressez lentement, sans à-coups. Arrêtez-vous au sifflement.",
        },
      },
      closing: "Goûtez tel quel, puis allongez d’eau chaude si vous le souhaitez.",
    },
    siphon: {
      meta: {
        title: "Siphon : minuteur et calcul des doses",
        description:
          "Dosez le café et l’eau de votre siphon, puis suivez le minuteur du premier mélange à la descente, pour une tasse chaude, limpide et aromatique.",
      },
      name: "Siphon",
      summary: "Du verre, une flamme et un peu de physique, pour une tasse soyeuse et aromatique.",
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
      steps: {
        "add-coffee": {
          title: "Ajouter le café",
          instruction:
            "Versez la mouture et immergez-la à la spatule jusqu’à ce qu’elle soit toute mouillée.",
        },
        steep: {
          title: "Infuser",
          instruction:
            "Gardez un feu doux et constant. La surface doit rester calme, sans gros bouillons.",
        },
        stir: {
          title: "Éteindre et remuer",
          instruction:
            "Écartez le brûleur et éteignez-le. Donnez quelques tours de spatule sans toucher le filtre.",
        },
        drawdown: {
          title: "Laisser descendre",
          instruction:
            "En refroidissant, le ballon aspire le café. Un bouillonnement signale la fin.",
        },
      },
      closing:
        "Tenez le support, dégagez doucement la tulipe et servez. Le café est brûlant : accordez-lui un instant.",
    },
    "cold-brew": {
      meta: {
        title: "Infusion à froid (cold brew) : minuteur et doses",
        description:
          "Dosez le café et l’eau de votre infusion à froid, minutez sa nuit au réfrigérateur, puis filtrez-la pour obtenir une boisson douce et ronde.",
      },
      name: "Infusion à froid",
      summary: "De l’eau froide et une nuit au frais, pour un verre doux et rond.",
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
      steps: {
        pour: {
          title: "Verser et remuer",
          instruction:
            "Ajoutez toute l’eau froide et remuez jusqu’à ce qu’il ne reste rien de sec.",
        },
        steep: {
          title: "Infuser au frais",
          instruction:
            "Fermez le bocal et placez-le au réfrigérateur. Une heure de plus ou de moins change peu de chose.",
        },
        filter: {
          title: "Filtrer",
          instruction:
            "Versez lentement dans la bouteille à travers un filtre rincé. Laissez le dépôt au fond et ne pressez pas le marc.",
        },
      },
      closing:
        "Servez sur glace, avec de l’eau ou du lait selon votre goût. Gardez le reste au réfrigérateur, quelques jours au plus.",
    },
    espresso: {
      meta: {
        title: "Espresso : minuteur et calcul du ratio",
        description:
          "Réglez votre dose, voyez le poids à atteindre en tasse et minutez votre espresso de la pré-infusion à la dernière goutte, pour le réussir à nouveau.",
      },
      name: "Espresso",
      summary: "Une mouture fine sous pression, pour un café court et sirupeux.",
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
      steps: {
        "pre-infusion": {
          title: "Pré-infusion",
          instruction:
            "Laissez l’eau imbiber la galette, à basse pression si votre machine le permet. Presque rien ne doit encore couler.",
        },
        extraction: {
          title: "Extraction",
          instruction:
            "Surveillez la balance plutôt que le minuteur. Arrêtez juste avant le poids visé : les dernières gouttes feront le reste.",
        },
      },
      closing: `Remuez avant de goûter. Visez ${f.seconds(GUIDE.espressoSeconds)} : moulez plus fin si le café a coulé plus vite, plus gros s’il a traîné.`,
    },
  },
};
