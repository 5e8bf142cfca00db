import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { TroubleshooterProse } from "./shape.ts";

const f = figuresIn("en");

export const prose: TroubleshooterProse = {
  meta: {
    title: "Coffee troubleshooter: fix a sour, bitter or weak cup",
    description:
      "Sour, bitter, weak, harsh or muddy? Choose your brewing method and what you tasted, and get the one thing to change next time, with the reason.",
  },
  hero: {
    eyebrow: "Troubleshooter",
    title: "What went wrong with this cup?",
    lead: "Let it cool a little and take another sip. Tell us how you brewed it and what bothers you most, and we will suggest one change.",
  },
  headings: {
    method: "How did you brew it?",
    fault: "How does it taste?",
    adjustment: "Change this next time",
    why: "Why it helps",
  },
  methods: {
    "pour-over": "Pour-over",
    "french-press": "French press",
    aeropress: "AeroPress",
    siphon: "Siphon",
    "cold-brew": "Cold brew",
    espresso: "Espresso",
  },
  variables: {
    "grind-size": "Grind size",
    "brew-time": "Brew time",
    "coffee-ratio": "Coffee-to-water ratio",
    "water-quality": "Water quality",
    "water-temperature": "Water temperature",
  },
  faults: {
    sour: {
      name: "Sour",
      signs: "Sharp from the first sip, like unripe fruit, with no sweetness behind it.",
    },
    bitter: {
      name: "Bitter",
      signs: "Builds after you swallow and lingers, like tonic water or burnt toast.",
    },
    weak: {
      name: "Weak",
      signs: "Nothing unpleasant, but thin and watery, with flavors that are hard to find.",
    },
    harsh: {
      name: "Harsh",
      signs: "Rough, scorched or drying. Your mouth feels as it does after stewed black tea.",
    },
    muddy: {
      name: "Muddy",
      signs: "Heavy and dull. The flavors blur together, and there may be silt on your tongue.",
    },
  },
  adjustments: {
    "grind-finer": {
      title: "Grind finer",
      advice:
        "Go one or two clicks finer; for espresso, take the smallest step your grinder allows. Stop when the cup turns sweet, before it turns dry.",
    },
    "grind-coarser": {
      title: "Grind coarser",
      advice:
        "Go one or two clicks coarser; for espresso, take the smallest step your grinder allows. If sourness appears, you have gone too far.",
    },
    "steep-longer": {
      title: "Steep longer",
      advice: "Lengthen the steep by about a quarter, with the same grind and the same amounts.",
    },
    "steep-shorter": {
      title: "Steep for less time",
      advice:
        "Shorten the steep by about a quarter, and separate the coffee from the grounds as soon as the time is up.",
    },
    "let-settle": {
      title: "Let it settle",
      advice:
        "Leave the brew perfectly still for a few extra minutes before you strain it. Pour slowly and leave the last of it behind.",
    },
    "more-coffee": {
      title: "Use more coffee",
      advice: "Add about a tenth more coffee to the same amount of water.",
    },
    "more-water": {
      title: "Add a little water",
      advice:
        "After brewing, add hot water a spoonful at a time until the flavors open up. You can try it on this very cup.",
    },
    "shorter-shot": {
      title: "Stop the shot sooner",
      advice: "Keep the dose, and stop with about a tenth less espresso in the cup.",
    },
    "longer-shot": {
      title: "Let the shot run longer",
      advice: "Keep the dose, and let about a tenth more espresso run into the cup.",
    },
    "hotter-water": {
      title: "Use hotter water",
      advice: "Go up a few degrees, and warm the brewer first so that the heat reaches the coffee.",
    },
    "cooler-water": {
      title: "Use cooler water",
      advice:
        "Come down a few degrees. With a dark roast, it is fine to go below the recipe’s range.",
    },
  },
  why: {
    "pour-over": {
      sour: "The water probably ran through before it had dissolved enough to balance the acids. A finer bed slows it down and raises [[extraction|extraction]].",
      bitter:
        "A fine bed holds the water too long and gives up more than you want. Coarser grounds drain sooner and ease off the [[extraction|extraction]].",
      weak: "If the cup is thin but not sour, your pouring is fine and the drink is simply too dilute. A tighter [[brew-ratio|ratio]] gives you more of the same flavors.",
      harsh:
        "A dripper keeps feeding fresh, hot water to the grounds, which brings out the rough side of a darker [[roast-level|roast]]. Cooler water is gentler. If the filter also stalls, grind coarser next.",
      muddy:
        "Fine particles clog the paper, so the water pools and [[extraction|extraction]] becomes uneven. A coarser grind makes fewer of them and keeps the brew flowing.",
    },
    "french-press": {
      sour: "Coarse grounds need time for the water to reach their centers. A longer steep carries the [[extraction|extraction]] further, until sweetness balances the acids.",
      bitter:
        "The plunger does not end [[extraction|extraction]]: coffee left in the pot keeps steeping. Press earlier and pour it all out.",
      weak: "This recipe already has a generous [[brew-ratio|ratio]], so a thin cup usually means that flavor is still locked in oversized grounds. Smaller ones release it in the same time.",
      harsh:
        "The mesh lets oils and fine particles through, so nothing softens the scorched edge of a darker [[roast-level|roast]]. Cooler water draws out less of it.",
      muddy:
        "A metal mesh cannot catch the finest particles, but gravity can. Wait after skimming and they sink, leaving the [[body|body]] without the grit.",
    },
    aeropress: {
      sour: "This recipe is both brief and fairly cool, which can be too little for a light [[roast-level|roast]]. More heat gets more out of the same short steep.",
      bitter:
        "Fairly fine, stirred grounds give up their flavor fast. Cooler water slows the [[extraction|extraction]] and softens bitterness without changing how the press feels.",
      weak: "Grounds that are too coarse let water drip out early and release little in so short a steep. A finer grind holds the water in and adds [[body|body]].",
      harsh:
        "A very fine bed makes you push hard, and the water escapes through a few weak spots. Coarser grounds press easily, with less [[channeling|channeling]].",
      muddy:
        "At this recipe’s tight [[brew-ratio|ratio]], the flavors can crowd together. A little water spreads them out, as it does in whiskey.",
    },
    siphon: {
      sour: "The steep is short, and [[extraction|extraction]] ends soon after you remove the heat. Leaving the burner in place a little longer rounds out the acids.",
      bitter:
        "A siphon stays hot from start to finish, so [[extraction|extraction]] hardly slows down. Take the heat away sooner.",
      weak: "Some water always stays in the lower globe and dilutes the brew when it comes down. A tighter [[brew-ratio|ratio]] makes up for it.",
      harsh:
        "A high flame overheats the upper chamber and churns the grounds, which pushes [[extraction|extraction]] too far. Turn it down until the water only just stays up.",
      muddy:
        "Fine particles clog the filter and drag out the drawdown. Coarser grounds let the coffee fall quickly and leave a cleaner [[aftertaste|aftertaste]].",
    },
    "cold-brew": {
      sour: "Cold water works slowly, and slower still in the fridge. A few more hours of [[extraction|extraction]] fill in the flavors that balance the acids.",
      bitter:
        "A very long soak brings woody, bitter notes, above all from a dark [[roast-level|roast]]. Filter it earlier, and never store it on the grounds.",
      weak: "Cold water dissolves less than hot, and ice thins the drink further. A tighter [[brew-ratio|ratio]] leaves room for both.",
      harsh:
        "Over so many hours, fine particles give up everything, including what dries the mouth. A coarser grind makes fewer of them and softens the [[aftertaste|aftertaste]].",
      muddy:
        "Moving the jar lifts the sediment, which then clogs the filter or slips past it. Let it sink again and you keep the [[body|body]] without the cloudiness.",
    },
    espresso: {
      sour: `A sour shot has usually run too fast. Finer grounds resist the water and raise [[extraction|extraction]]; aim for ${f.seconds(GUIDE.espressoSeconds)}.`,
      bitter: `A shot that drips slowly takes too much from the coffee. A coarser grind lowers [[extraction|extraction]] and brings the time back toward ${f.seconds(GUIDE.espressoSeconds)}.`,
      weak: "The end of a shot is mostly water. Stopping sooner tightens the [[brew-ratio|ratio]] and keeps the texture syrupy.",
      harsh:
        "When the puck is too dense, pressure cracks a path through it. That [[channeling|channeling]] tastes sharp and dry at once. A coarser grind, evenly spread and tamped, lets the water use the whole bed.",
      muddy:
        "A very short shot is so concentrated that its flavors merge. A longer [[brew-ratio|ratio]] trades a little thickness for clarity.",
    },
  },
  closing: {
    title: "One change at a time",
    text: "Keep everything else the same, brew again and note the result in your diary. If nothing helps, check the age of the beans, the water and how clean your equipment is.",
  },
};
