import { BREWING_GUIDELINES as GUIDE, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { DictionaryProse } from "./shape.ts";

const f = figuresIn("en");

export const prose: DictionaryProse = {
  meta: {
    title: "Coffee dictionary: essential terms explained",
    description:
      "From acidity to terroir, the words on coffee bags and café menus, each with a plain definition and a note on what it means for your cup.",
  },
  hero: {
    eyebrow: "Dictionary",
    title: "The language of coffee",
    lead: "The words you meet on bags, on menus and across the counter, and what each one means for the cup in your hand.",
    alt: "An open book with coffee beans",
  },
  inPracticeTitle: "In practice",
  categories: {
    taste: "Taste",
    brewing: "Brewing",
    variety: "Variety",
    equipment: "Equipment",
    processing: "Processing",
    roasting: "Roasting",
    origin: "Origin",
    tasting: "Tasting",
    espresso: "Espresso",
  },
  terms: {
    acidity: {
      term: "Acidity",
      definition:
        "The bright, mouthwatering quality that makes a coffee taste lively, like the tang of an apple or an orange.",
      inPractice:
        "Good acidity comes with sweetness, as in ripe fruit. Look for it in high-grown, lightly roasted [[washed|washed]] coffees. If the sharpness stands alone and makes you wince, that is sourness, and usually a sign of too little [[extraction|extraction]].",
      aliases: "brightness, acidic",
    },
    body: {
      term: "Body",
      definition:
        "The weight and texture of coffee in the mouth, from light and tea-like to thick and creamy.",
      inPractice:
        "Think of skim milk beside whole milk. Oils and tiny particles add weight, so a French press gives more body than a paper filter, and a tighter [[brew-ratio|brew ratio]] adds more again. Heavier is not better; it is a matter of preference.",
      aliases: "mouthfeel",
    },
    aftertaste: {
      term: "Aftertaste",
      definition: "The flavor and aroma that remain after you swallow. Also called the finish.",
      inPractice:
        "Swallow, close your mouth and breathe out through your nose. Notice how long the flavor lasts and whether you want it to. A finish that vanishes at once can mean too little [[extraction|extraction]]; a dry, bitter one, too much.",
      aliases: "length, lingering",
    },
    bloom: {
      term: "Bloom",
      definition:
        "The swelling and bubbling of grounds as the first hot water releases carbon dioxide, and the pause that lets it happen.",
      inPractice: `Escaping gas keeps water away from the coffee, so letting it out first makes [[extraction|extraction]] more even. Wet all the grounds and wait until about ${f.seconds(RECIPES["pour-over"].steps[0].seconds)} have passed. Fresh, darker roasts swell the most; a modest bloom from a light roast is no fault.`,
      aliases: "blooming, pre-wetting, degassing",
    },
    extraction: {
      term: "Extraction",
      definition:
        "The dissolving of flavor from ground coffee into water. Too little tastes sour and hollow; too much, bitter and dry.",
      inPractice:
        "A balanced brew dissolves roughly a fifth of the coffee’s weight. A finer grind, hotter water and more time all raise that share. It is not the same as strength, which depends mainly on the [[brew-ratio|brew ratio]]: a cup can be strong and under-extracted at once.",
      aliases: "under-extraction, over-extraction",
    },
    "brew-ratio": {
      term: "Brew ratio",
      definition: `The weight of coffee compared with the weight of water. At ${f.ratio(RECIPES["pour-over"].ratio)}, each gram of coffee gets ${f.grams(RECIPES["pour-over"].ratio)} of water.`,
      inPractice: `A ratio lets you scale a recipe to any size. Filter and immersion recipes mostly fall in the range ${f.ratio(GUIDE.ratio)}; the less water, the stronger the cup and the fuller its [[body|body]]. Espresso, at about ${f.ratio(RECIPES.espresso.ratio)}, counts the drink in the cup instead of the water that goes in.`,
      aliases: "coffee-to-water ratio, dose, strength",
    },
    arabica: {
      term: "Arabica",
      definition:
        "The most widely grown coffee species, native to the highlands of southwestern Ethiopia and prized for its sweetness and aroma.",
      inPractice:
        "Bourbon, Typica, SL28 and Geisha are all arabicas. The plant likes cool mountain air and is more prone to disease than [[robusta|robusta]]. “Pure arabica” on a bag names the species and promises nothing about quality; a farm and a roast date tell you more.",
      aliases: "Coffea arabica",
    },
    robusta: {
      term: "Robusta",
      definition:
        "The common name for Coffea canephora, a hardy lowland species with a bold, bitter taste and about twice the caffeine of arabica.",
      inPractice:
        "Vietnam grows more of it than any other country. Much goes into instant coffee, and into espresso blends for [[body|body]] and a thick [[crema|crema]]. Picked ripe and processed with care, it can taste cleanly of cocoa, nuts and spice.",
      aliases: "conilon",
    },
    "burr-grinder": {
      term: "Burr grinder",
      definition:
        "A grinder that crushes beans between two toothed surfaces. The gap between them sets the size of the grounds.",
      inPractice:
        "Burrs give a far more even grind than spinning blades, and so a more even [[extraction|extraction]]. Both conical and flat burrs can make excellent coffee. Settings do not carry over between models, so note your own, and brush out old grounds now and then.",
      aliases: "mill, hand grinder",
    },
    "gooseneck-kettle": {
      term: "Gooseneck kettle",
      definition:
        "A kettle with a long, narrow, curved spout that lets you control where the water lands and how fast it flows.",
      inPractice:
        "It earns its place in pour-over, where you need to wet the grounds evenly for the [[bloom|bloom]] and then pour without digging holes. Hold the spout close to the coffee and move your whole arm. For a French press or an AeroPress, any kettle will do.",
      aliases: "pouring kettle, swan neck",
    },
    washed: {
      term: "Washed process",
      definition:
        "A way of preparing coffee in which the fruit is removed from the beans before they are dried.",
      inPractice:
        "The cherries are pulped, and the sticky layer that remains is loosened by fermentation, or scrubbed off by machine, and rinsed away. The cup tends to be clean, with a clear [[acidity|acidity]]. Taste one beside a [[natural|natural]] from the same region to learn what processing does.",
      aliases: "wet process, fully washed",
    },
    natural: {
      term: "Natural process",
      definition:
        "A way of preparing coffee in which the whole cherry is dried with the beans still inside.",
      inPractice:
        "The oldest method needs little water but weeks of turning to keep mold away. The fruit ferments gently as it dries, often giving berry or wine-like flavors and a fuller [[body|body]]. It is traditional in Ethiopia and Brazil. The word has nothing to do with organic farming.",
      aliases: "dry process, sun-dried, unwashed",
    },
    honey: {
      term: "Honey process",
      definition:
        "A way of preparing coffee in which the skin is removed and the beans dry in some of their sticky fruit. No honey is involved.",
      inPractice:
        "The cup often falls between [[washed|washed]] and [[natural|natural]]: sweet and round, with gentle fruit. In Costa Rica, yellow, red and black honey broadly mean, in that order, more fruit left on and slower drying, though each mill has its own definitions.",
      aliases: "pulped natural, miel, mucilage",
    },
    "first-crack": {
      term: "First crack",
      definition:
        "The popping sound during roasting, when steam and gas build up enough to fracture the beans.",
      inPractice:
        "It sounds a little like popcorn, and it is the roaster’s main landmark for setting the [[roast-level|roast level]]. Light roasts end during or soon after it. Carry on and a quieter, quicker second crack follows, the threshold of dark roasts.",
      aliases: "1st crack, development",
    },
    "roast-level": {
      term: "Roast level",
      definition: "How far the beans have been roasted, from light through medium to dark.",
      inPractice:
        "Light roasts keep more [[acidity|acidity]] and more of their origin’s character; dark roasts trade these for bittersweet, smoky flavors. Dark beans extract more readily, so give them cooler water. One roaster’s medium is another’s dark, so read the tasting notes too.",
      aliases: "light roast, medium roast, dark roast",
    },
    "single-origin": {
      term: "Single origin",
      definition:
        "Coffee from one country, region, cooperative or farm, as opposed to a blend of several origins.",
      inPractice:
        "The term is loose, so look at how precise the label is. A named farm or washing station and a harvest year give you a better chance of tasting [[terroir|terroir]]. Single origins change with the seasons, while blends are built to stay the same.",
      aliases: "single estate, microlot",
    },
    terroir: {
      term: "Terroir",
      definition:
        "The soil, altitude, climate and shade of the place where a coffee grows, and the mark they leave on its taste.",
      inPractice:
        "Cooler air at altitude slows ripening, which tends to give denser beans and a livelier [[acidity|acidity]]. Variety, processing and roast can outweigh the place, so compare coffees that have those in common when you want to taste the difference it makes.",
      aliases: "microclimate, elevation",
    },
    cupping: {
      term: "Cupping",
      definition:
        "The trade’s standard way to compare coffees: grounds are steeped in bowls, then smelled and slurped from a spoon.",
      inPractice:
        "To try it at home, put equal amounts of a few coffees in identical bowls and add hot water. Once they have steeped, break the crust, smell and skim. Slurp as they cool, comparing one thing at a time: [[acidity|acidity]], then [[body|body]], then [[aftertaste|aftertaste]].",
      aliases: "cup tasting, sensory evaluation",
    },
    crema: {
      term: "Crema",
      definition:
        "The hazel-colored foam on an espresso, formed as carbon dioxide dissolved under pressure comes out in tiny bubbles.",
      inPractice:
        "Crema says more about the beans than about the taste: fresh coffee, darker roasts and [[robusta|robusta]] all make more of it. On its own it is rather bitter, so stir it in before you drink.",
      aliases: "espresso foam",
    },
    channeling: {
      term: "Channeling",
      definition:
        "What happens when water rushes through a few weak spots in the coffee bed instead of flowing evenly through all of it.",
      inPractice:
        "[[extraction|Extraction]] goes too far along the channels and not far enough elsewhere, so the shot tastes sour and harsh at once. Watch for spurts or a sudden rush. Break up clumps, spread the grounds evenly and tamp level; if it persists, grind a little coarser.",
      aliases: "channelling, puck preparation",
    },
  },
  resources: {
    title: "Going further",
    lead: "Places to read, study and compare notes once the basics feel familiar. We are not affiliated with any of them.",
    kinds: { books: "Books", courses: "Courses", community: "Community" },
    descriptions: {
      "world-atlas":
        "An illustrated tour of the producing countries, with clear chapters on growing, roasting and brewing.",
      "craft-coffee":
        "A patient guide to choosing equipment and brewing by hand, written for the home kitchen.",
      "filter-physics":
        "An astrophysicist on water, grinding and filters, for readers who enjoy a graph.",
      "coffee-skills":
        "The Specialty Coffee Association’s modules in brewing, tasting, roasting and more, taught by trainers worldwide.",
      "barista-hustle":
        "Online courses on espresso, milk, filter brewing and water, with the science behind each.",
      "uc-davis":
        "The University of California’s center for coffee research and teaching, at Davis.",
      "home-barista": "A long-running forum on espresso machines, grinders and home roasting.",
      reddit: "A large general forum on Reddit, where beginners’ questions are part of daily life.",
      "aeropress-championship":
        "A friendly competition with national heats, whose winning recipes are published for anyone to try.",
    },
  },
};
