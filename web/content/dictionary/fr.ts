import { BREWING_GUIDELINES as GUIDE, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { DictionaryProse } from "./shape.ts";

const f = figuresIn("fr");

export const prose: DictionaryProse = {
  meta: {
    title: "Lexique du café : les mots essentiels expliqués",
    description:
      "De l’acidité au terroir, les mots des paquets et des cartes de café, chacun avec une définition simple et ce qu’il change dans votre tasse.",
  },
  hero: {
    eyebrow: "Lexique",
    title: "Les mots du café",
    lead: "Ceux que l’on croise sur les paquets, à la carte et au comptoir, et ce que chacun veut dire pour la tasse que vous tenez.",
    alt: "Un livre ouvert et des grains de café",
  },
  inPracticeTitle: "En pratique",
  categories: {
    taste: "Goût",
    brewing: "Préparation",
    variety: "Variété",
    equipment: "Matériel",
    processing: "Traitement",
    roasting: "Torréfaction",
    origin: "Origine",
    tasting: "Dégustation",
    espresso: "Espresso",
  },
  terms: {
    acidity: {
      term: "Acidité",
      definition:
        "La vivacité qui fait saliver et donne de l’éclat à un café, comme celle d’une pomme ou d’une orange.",
      inPractice:
        "Une belle acidité s’accompagne de douceur, comme dans un fruit mûr. Cherchez-la dans les cafés [[washed|lavés]] d’altitude, torréfiés clair. Si elle est seule et fait grimacer, c’est de l’aigreur, signe habituel d’un manque d’[[extraction|extraction]].",
      aliases: "acidulé, acide",
    },
    body: {
      term: "Corps",
      definition:
        "Le poids et la texture du café en bouche, de léger comme un thé à épais et crémeux.",
      inPractice:
        "Pensez au lait écrémé face au lait entier. Huiles et fines particules apportent du poids : le piston donne donc plus de corps que le filtre en papier, et un [[brew-ratio|ratio]] plus serré en ajoute encore. Plus lourd ne veut pas dire meilleur ; c’est affaire de goût.",
      aliases: "rondeur, onctuosité",
    },
    aftertaste: {
      term: "Finale",
      definition:
        "Les saveurs et les arômes qui demeurent après la gorgée. On parle aussi de longueur en bouche.",
      inPractice:
        "Avalez, fermez la bouche et expirez par le nez. Notez combien de temps le goût dure, et si vous avez envie qu’il dure. Une finale fuyante peut trahir un manque d’[[extraction|extraction]] ; une finale sèche et amère, un excès.",
      aliases: "arrière-goût, persistance",
    },
    bloom: {
      term: "Pré-infusion",
      definition:
        "La pause qui suit le premier versement, pendant laquelle la mouture gonfle et bulle en libérant son gaz carbonique.",
      inPractice: `Le gaz qui s’échappe repousse l’eau ; le laisser sortir d’abord rend l’[[extraction|extraction]] plus régulière. Mouillez toute la mouture et comptez environ ${f.seconds(RECIPES["pour-over"].steps[0].seconds)} en tout. Les torréfactions récentes et foncées gonflent le plus ; qu’une torréfaction claire gonfle peu n’a rien d’un défaut.`,
      aliases: "préinfusion, blooming, dégazage",
    },
    extraction: {
      term: "Extraction",
      definition:
        "Le passage des saveurs du café moulu dans l’eau. Insuffisante, elle donne une tasse aigre et creuse ; excessive, une tasse amère et sèche.",
      inPractice:
        "Une préparation équilibrée dissout environ un cinquième du poids du café. Une mouture plus fine, une eau plus chaude et plus de temps augmentent cette part. À ne pas confondre avec la force, qui dépend surtout du [[brew-ratio|ratio]] : un café peut être à la fois fort et sous-extrait.",
      aliases: "sous-extraction, surextraction",
    },
    "brew-ratio": {
      term: "Ratio café-eau",
      definition: `Le rapport entre le poids du café et celui de l’eau. À ${f.ratio(RECIPES["pour-over"].ratio)}, chaque gramme de café reçoit ${f.grams(RECIPES["pour-over"].ratio)} d’eau.`,
      inPractice: `Le ratio permet d’adapter une recette à toutes les quantités. En filtre et en immersion, il va le plus souvent de ${f.ratio(GUIDE.ratio)} ; moins il y a d’eau, plus la tasse a de force et de [[body|corps]]. En espresso, autour de ${f.ratio(RECIPES.espresso.ratio)}, on pèse la boisson obtenue et non l’eau utilisée.`,
      aliases: "dosage, dose, proportion",
    },
    arabica: {
      term: "Arabica",
      definition:
        "L’espèce de caféier la plus cultivée, originaire des hauts plateaux du sud-ouest de l’Éthiopie et recherchée pour sa douceur et ses arômes.",
      inPractice:
        "Bourbon, Typica, SL28 et Geisha sont tous des arabicas. L’arbuste aime l’air frais des montagnes et craint davantage les maladies que le [[robusta|robusta]]. Sur un paquet, « pur arabica » désigne l’espèce sans garantir la qualité ; un nom de ferme et une date de torréfaction en disent plus.",
      aliases: "Coffea arabica",
    },
    robusta: {
      term: "Robusta",
      definition:
        "Le nom courant de Coffea canephora, une espèce rustique de basse altitude, au goût puissant et amer, environ deux fois plus riche en caféine que l’arabica.",
      inPractice:
        "Le Vietnam en est le premier producteur. Il sert beaucoup au café soluble, et aux assemblages pour espresso, auxquels il donne du [[body|corps]] et une [[crema|crema]] épaisse. Cueilli mûr et traité avec soin, il offre des notes nettes de cacao, de fruits à coque et d’épices.",
      aliases: "conilon",
    },
    "burr-grinder": {
      term: "Moulin à meules",
      definition:
        "Un moulin qui broie les grains entre deux surfaces dentées. Leur écartement fixe la taille de la mouture.",
      inPractice:
        "Les meules donnent une mouture bien plus régulière que des lames, et donc une [[extraction|extraction]] plus homogène. Coniques ou plates, elles peuvent faire un excellent café. Les réglages varient d’un modèle à l’autre : notez les vôtres, et brossez de temps en temps les résidus.",
      aliases: "broyeur, moulin manuel",
    },
    "gooseneck-kettle": {
      term: "Bouilloire à col de cygne",
      definition:
        "Une bouilloire au long bec fin et courbé, qui permet de choisir où tombe l’eau et à quel débit.",
      inPractice:
        "Elle prend tout son sens en filtre manuel, où il faut mouiller la mouture uniformément pour la [[bloom|pré-infusion]], puis verser sans la creuser. Tenez le bec près du café et bougez tout le bras. Au piston ou à l’AeroPress, n’importe quelle bouilloire convient.",
      aliases: "verseuse, bec verseur",
    },
    washed: {
      term: "Café lavé",
      definition: "Un café dont les grains sont débarrassés du fruit avant le séchage.",
      inPractice:
        "Les cerises sont dépulpées, puis la couche collante qui reste est détachée par fermentation, ou à la machine, et rincée. La tasse est en général nette, d’une [[acidity|acidité]] précise. Goûtez-le à côté d’un [[natural|café nature]] de la même région pour comprendre l’effet du traitement.",
      aliases: "voie humide, washed",
    },
    natural: {
      term: "Café nature",
      definition: "Un café dont les cerises sèchent entières, avec les grains à l’intérieur.",
      inPractice:
        "La plus ancienne des méthodes demande peu d’eau, mais des semaines de brassage pour éviter les moisissures. Le fruit fermente doucement en séchant, d’où des notes fréquentes de baies ou de vin et plus de [[body|corps]]. Elle est traditionnelle en Éthiopie et au Brésil. Le mot n’a aucun rapport avec l’agriculture biologique.",
      aliases: "voie sèche, naturel",
    },
    honey: {
      term: "Café honey",
      definition:
        "Un café dont les cerises sont dépulpées, et dont les grains sèchent dans une partie de leur mucilage, la couche collante du fruit. Aucun miel n’y entre.",
      inPractice:
        "La tasse se situe souvent entre le [[washed|lavé]] et le [[natural|nature]] : douce, ronde, délicatement fruitée. Au Costa Rica, les honey jaune, rouge et noir gardent, dans cet ordre, de plus en plus de mucilage et sèchent plus lentement, même si chaque station a ses définitions.",
      aliases: "miellé, pulped natural",
    },
    "first-crack": {
      term: "Premier crack",
      definition:
        "Le crépitement que l’on entend à la torréfaction, quand la vapeur et les gaz accumulés fissurent les grains.",
      inPractice:
        "Il rappelle le pop-corn, et c’est le grand repère du torréfacteur pour fixer le [[roast-level|degré de torréfaction]]. Une torréfaction claire s’arrête pendant ce crack ou peu après. Si l’on poursuit vient un second crack, plus discret et plus rapide, au seuil des torréfactions foncées.",
      aliases: "premier craquement, développement",
    },
    "roast-level": {
      term: "Degré de torréfaction",
      definition: "Le point jusqu’où les grains ont été torréfiés : clair, moyen ou foncé.",
      inPractice:
        "Une torréfaction claire préserve l’[[acidity|acidité]] et le caractère de l’origine ; une foncée les remplace par des notes douces-amères et fumées. Les grains foncés s’extraient plus vite et préfèrent une eau moins chaude. Le « moyen » de l’un étant le « foncé » de l’autre, lisez aussi les notes de dégustation.",
      aliases: "cuisson, torréfaction claire, moyenne, foncée",
    },
    "single-origin": {
      term: "Pure origine",
      definition:
        "Un café issu d’un seul pays, d’une seule région, coopérative ou ferme, par opposition à un assemblage.",
      inPractice:
        "L’expression est vague : regardez la précision de l’étiquette. Un nom de ferme ou de station de lavage et une année de récolte donnent plus de chances de goûter un [[terroir|terroir]]. Les pures origines changent avec les saisons, quand les assemblages visent la constance.",
      aliases: "origine unique, mono-origine, microlot",
    },
    terroir: {
      term: "Terroir",
      definition:
        "Le sol, l’altitude, le climat et l’ombrage du lieu où pousse un café, et l’empreinte qu’ils laissent sur son goût.",
      inPractice:
        "En altitude, l’air frais ralentit la maturation, ce qui tend à donner des grains plus denses et une [[acidity|acidité]] plus vive. La variété, le traitement et la torréfaction peuvent l’emporter sur le lieu : pour en percevoir l’effet, comparez des cafés qui ont ces trois points en commun.",
      aliases: "microclimat, cru",
    },
    cupping: {
      term: "Cupping",
      definition:
        "La méthode des professionnels pour comparer les cafés : la mouture infuse dans des bols, puis on hume et on aspire le café à la cuillère.",
      inPractice:
        "Chez vous, mettez la même dose de quelques cafés dans des bols identiques et ajoutez de l’eau chaude. Après l’infusion, brisez la croûte de mouture, humez et écumez. Goûtez à mesure qu’ils tiédissent, en comparant une chose à la fois : l’[[acidity|acidité]], le [[body|corps]], puis la [[aftertaste|finale]].",
      aliases: "dégustation à la brésilienne, analyse sensorielle",
    },
    crema: {
      term: "Crema",
      definition:
        "La mousse couleur noisette d’un espresso, née du gaz carbonique dissous sous pression qui ressort en fines bulles.",
      inPractice:
        "La crema renseigne plus sur les grains que sur le goût : un café frais, une torréfaction foncée et le [[robusta|robusta]] en donnent davantage. Seule, elle est plutôt amère ; mélangez-la avant de boire.",
      aliases: "crème",
    },
    channeling: {
      term: "Channeling",
      definition:
        "Ce qui se produit quand l’eau s’engouffre dans quelques points faibles de la mouture au lieu de la traverser uniformément.",
      inPractice:
        "L’[[extraction|extraction]] va trop loin le long des canaux et pas assez ailleurs : l’espresso est à la fois aigre et âpre. Guettez les giclées ou une accélération soudaine. Défaites les grumeaux, répartissez la mouture et tassez à plat ; si cela persiste, moulez un peu plus gros.",
      aliases: "canalisation, chemins préférentiels",
    },
  },
  resources: {
    title: "Pour aller plus loin",
    lead: "De quoi lire, se former et échanger une fois les bases acquises. Ces ressources sont citées sous leur nom anglais, et nous n’avons de lien avec aucune.",
    kinds: { books: "Livres", courses: "Formations", community: "Communauté" },
    descriptions: {
      "world-atlas":
        "Un tour illustré des pays producteurs, avec des chapitres clairs sur la culture, la torréfaction et la préparation.",
      "craft-coffee":
        "Un guide pédagogique pour choisir son matériel et préparer son café à la main, dans sa cuisine.",
      "filter-physics":
        "L’eau, la mouture et les filtres vus par un astrophysicien, pour qui aime les graphiques.",
      "coffee-skills":
        "Les modules de la Specialty Coffee Association (préparation, dégustation, torréfaction…), enseignés dans le monde entier.",
      "barista-hustle":
        "Des cours en ligne sur l’espresso, le lait, le café filtre et l’eau, explications scientifiques à l’appui.",
      "uc-davis":
        "Le centre de recherche et d’enseignement sur le café de l’université de Californie à Davis.",
      "home-barista":
        "Un forum anglophone de longue date sur les machines à espresso, les moulins et la torréfaction maison.",
      reddit:
        "Un grand forum anglophone et généraliste, où les questions de débutants font partie du quotidien.",
      "aeropress-championship":
        "Un concours convivial, avec des sélections nationales, dont les recettes gagnantes sont publiées.",
    },
  },
};
