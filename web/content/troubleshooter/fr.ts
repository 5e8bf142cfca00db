import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { TroubleshooterProse } from "./shape.ts";

const f = figuresIn("fr");

export const prose: TroubleshooterProse = {
  meta: {
    title: "Diagnostic : corriger un café aigre, amer ou fade",
    description:
      "Aigre, amer, fade, âpre ou boueux ? Indiquez votre méthode et ce que vous avez goûté, et découvrez la seule chose à changer, raison à l’appui.",
  },
  hero: {
    eyebrow: "Diagnostic",
    title: "Qu’est-ce qui cloche dans cette tasse ?",
    lead: "Laissez-la tiédir et reprenez une gorgée. Dites-nous comment vous l’avez préparée et ce qui vous gêne le plus : nous vous proposerons un seul changement.",
  },
  headings: {
    method: "Comment avez-vous préparé ce café ?",
    fault: "Quel goût a-t-il ?",
    adjustment: "À changer la prochaine fois",
    why: "Pourquoi ce changement",
  },
  methods: {
    "pour-over": "Filtre manuel",
    "french-press": "Cafetière à piston",
    aeropress: "AeroPress",
    siphon: "Siphon",
    "cold-brew": "Infusion à froid",
    espresso: "Espresso",
  },
  variables: {
    "grind-size": "Mouture",
    "brew-time": "Temps d’infusion",
    "coffee-ratio": "Ratio café-eau",
    "water-quality": "Qualité de l’eau",
    "water-temperature": "Température de l’eau",
  },
  faults: {
    sour: {
      name: "Aigre",
      signs: "Mordant dès la première gorgée, comme un fruit vert, sans douceur derrière.",
    },
    bitter: {
      name: "Amer",
      signs: "Le goût monte après la gorgée et s’attarde, comme l’endive ou le pain brûlé.",
    },
    weak: {
      name: "Fade",
      signs: "Rien de désagréable, mais un café maigre et aqueux, dont on cherche les saveurs.",
    },
    harsh: {
      name: "Âpre",
      signs: "Râpeux, brûlé ou asséchant. La bouche est comme après un thé noir trop infusé.",
    },
    muddy: {
      name: "Boueux",
      signs: "Lourd et terne. Les saveurs se confondent, parfois avec du dépôt sur la langue.",
    },
  },
  adjustments: {
    "grind-finer": {
      title: "Moulez plus fin",
      advice:
        "Resserrez d’un ou deux crans ; en espresso, du plus petit pas possible. Arrêtez-vous quand la tasse devient douce, avant qu’elle n’assèche.",
    },
    "grind-coarser": {
      title: "Moulez plus gros",
      advice:
        "Desserrez d’un ou deux crans ; en espresso, du plus petit pas possible. Si l’aigreur apparaît, vous en avez trop fait.",
    },
    "steep-longer": {
      title: "Infusez plus longtemps",
      advice: "Allongez l’infusion d’environ un quart, sans changer la mouture ni les quantités.",
    },
    "steep-shorter": {
      title: "Infusez moins longtemps",
      advice:
        "Raccourcissez l’infusion d’environ un quart, et séparez le café du marc dès que le temps est écoulé.",
    },
    "let-settle": {
      title: "Laissez décanter",
      advice:
        "Laissez le café parfaitement immobile quelques minutes de plus avant de le filtrer. Versez lentement, sans aller jusqu’au fond.",
    },
    "more-coffee": {
      title: "Mettez plus de café",
      advice: "Ajoutez environ un dixième de café en plus, pour la même quantité d’eau.",
    },
    "more-water": {
      title: "Ajoutez un peu d’eau",
      advice:
        "Une fois le café prêt, ajoutez de l’eau chaude, cuillerée par cuillerée, jusqu’à ce que les saveurs s’ouvrent. Essayez dès cette tasse.",
    },
    "shorter-shot": {
      title: "Arrêtez l’extraction plus tôt",
      advice:
        "Gardez la même dose et arrêtez avec environ un dixième d’espresso en moins dans la tasse.",
    },
    "longer-shot": {
      title: "Laissez couler davantage",
      advice: "Gardez la même dose et laissez couler environ un dixième d’espresso en plus.",
    },
    "hotter-water": {
      title: "Prenez une eau plus chaude",
      advice:
        "Montez de quelques degrés, et préchauffez l’appareil pour que la chaleur profite au café.",
    },
    "cooler-water": {
      title: "Prenez une eau moins chaude",
      advice:
        "Descendez de quelques degrés. Avec une torréfaction foncée, vous pouvez passer sous la plage de la recette.",
    },
  },
  why: {
    "pour-over": {
      sour: "L’eau est sans doute passée avant d’avoir dissous de quoi équilibrer les acides. Une mouture plus fine la freine et augmente l’[[extraction|extraction]].",
      bitter:
        "Une mouture fine retient l’eau trop longtemps et livre plus qu’il ne faut. Plus grosse, elle s’égoutte plus vite et modère l’[[extraction|extraction]].",
      weak: "Si la tasse est maigre sans être aigre, votre geste est bon : le café est simplement trop dilué. Un [[brew-ratio|ratio]] plus serré donne les mêmes saveurs, en plus intense.",
      harsh:
        "En filtre, la mouture reçoit sans cesse de l’eau neuve et chaude, ce qui accuse la rudesse d’une [[roast-level|torréfaction]] poussée. Une eau moins chaude la ménage. Si en plus le filtre stagne, moulez ensuite plus gros.",
      muddy:
        "Les particules fines colmatent le papier : l’eau stagne et l’[[extraction|extraction]] devient inégale. Une mouture plus grosse en produit moins et laisse le café s’écouler.",
    },
    "french-press": {
      sour: "L’eau met du temps à gagner le cœur d’une mouture grossière. Une infusion plus longue poursuit l’[[extraction|extraction]] jusqu’à ce que la douceur équilibre les acides.",
      bitter:
        "Le piston n’arrête pas l’[[extraction|extraction]] : le café resté dans la cafetière continue d’infuser. Pressez plus tôt et servez tout.",
      weak: "Le [[brew-ratio|ratio]] de cette recette est déjà généreux. Une tasse maigre signifie donc souvent que les saveurs sont restées dans des éclats trop gros ; plus petits, ils les libèrent dans le même temps.",
      harsh:
        "Le tamis laisse passer huiles et particules fines, et rien n’adoucit le côté brûlé d’une [[roast-level|torréfaction]] poussée. Une eau moins chaude en extrait moins.",
      muddy:
        "Le tamis ne retient pas les particules les plus fines, mais la gravité s’en charge. Patientez après avoir écumé : elles tombent, et vous gardez le [[body|corps]] sans le dépôt.",
    },
    aeropress: {
      sour: "Cette recette associe une infusion brève et une température modérée, ce qui ne suffit pas toujours à une [[roast-level|torréfaction]] claire. Une eau plus chaude extrait davantage dans le même temps.",
      bitter:
        "Une mouture assez fine et remuée se livre vite. Une eau moins chaude ralentit l’[[extraction|extraction]] et adoucit l’amertume sans rien changer au geste.",
      weak: "Une mouture trop grosse laisse l’eau s’égoutter trop tôt et donne peu en si peu de temps. Plus fine, elle retient l’eau et apporte du [[body|corps]].",
      harsh:
        "Une mouture très fine oblige à forcer, et l’eau s’échappe par quelques points faibles. Plus grosse, elle se presse sans effort, avec moins de [[channeling|channeling]].",
      muddy:
        "Avec le [[brew-ratio|ratio]] serré de cette recette, les saveurs peuvent se bousculer. Un peu d’eau les déploie, comme dans un whisky.",
    },
    siphon: {
      sour: "L’infusion est courte, et l’[[extraction|extraction]] cesse peu après le retrait de la flamme. Laisser le brûleur un peu plus longtemps arrondit les acides.",
      bitter:
        "Un siphon reste chaud du début à la fin, si bien que l’[[extraction|extraction]] ne ralentit guère. Retirez la flamme plus tôt.",
      weak: "Un peu d’eau reste toujours dans le ballon et dilue le café à la descente. Un [[brew-ratio|ratio]] plus serré compense cette dilution.",
      harsh:
        "Une flamme vive surchauffe la tulipe et brasse la mouture, ce qui pousse trop loin l’[[extraction|extraction]]. Baissez-la jusqu’à ce que l’eau tienne tout juste en haut.",
      muddy:
        "Les particules fines colmatent le filtre et font traîner la descente. Avec une mouture plus grosse, le café redescend vite et sa [[aftertaste|finale]] est plus nette.",
    },
    "cold-brew": {
      sour: "L’eau froide travaille lentement, surtout au réfrigérateur. Quelques heures d’[[extraction|extraction]] en plus apportent les saveurs qui équilibrent les acides.",
      bitter:
        "Une très longue macération fait ressortir des notes boisées et amères, surtout avec une [[roast-level|torréfaction]] foncée. Filtrez plus tôt, et ne gardez jamais le café sur son marc.",
      weak: "L’eau froide dissout moins que l’eau chaude, et les glaçons diluent encore la boisson. Un [[brew-ratio|ratio]] plus serré tient compte des deux.",
      harsh:
        "En tant d’heures, les particules fines cèdent tout, y compris ce qui assèche la bouche. Une mouture plus grosse en produit moins et adoucit la [[aftertaste|finale]].",
      muddy:
        "Déplacer le bocal soulève le dépôt, qui bouche ensuite le filtre ou passe à côté. Laissez-le retomber : vous garderez le [[body|corps]] sans le trouble.",
    },
    espresso: {
      sour: `Un espresso aigre a le plus souvent coulé trop vite. Une mouture plus fine résiste à l’eau et augmente l’[[extraction|extraction]] ; visez ${f.seconds(GUIDE.espressoSeconds)}.`,
      bitter: `Un espresso qui coule goutte à goutte est surextrait. Une mouture plus grosse réduit l’[[extraction|extraction]] et ramène la durée vers ${f.seconds(GUIDE.espressoSeconds)}.`,
      weak: "La fin de l’écoulement est surtout de l’eau. S’arrêter plus tôt resserre le [[brew-ratio|ratio]] et préserve une texture sirupeuse.",
      harsh:
        "Quand la galette est trop dense, la pression s’y fraie un passage. Ce [[channeling|channeling]] donne un goût à la fois mordant et sec. Une mouture plus grosse, bien répartie et tassée à plat, laisse l’eau tout traverser.",
      muddy:
        "Un espresso très court est si concentré que ses saveurs se confondent. Un [[brew-ratio|ratio]] plus long lui fait perdre un peu d’épaisseur et gagner en clarté.",
    },
  },
  closing: {
    title: "Un changement à la fois",
    text: "Ne touchez à rien d’autre, refaites un café et notez le résultat dans votre journal. Si rien n’y fait, vérifiez l’âge des grains, l’eau et la propreté du matériel.",
  },
};
