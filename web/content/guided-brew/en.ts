import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "./shape.ts";

const f = figuresIn("en");

export const prose: GuidedBrewProse = {
  meta: {
    title: "Guided brew: coffee calculator and timer",
    description:
      "Choose one of six brewing methods, set your amount, and follow a timer that tells you what to do and how much water to pour at each step.",
  },
  hero: {
    eyebrow: "Guided brew",
    title: "You pour, we keep time",
    lead: "Choose a method and an amount. The recipe adjusts itself, and the timer takes you through it one step at a time.",
  },
  headings: {
    recipe: "Your recipe",
    equipment: "What you need",
    preparation: "Before you start the timer",
    steps: "Step by step",
    otherMethods: "Try another method",
  },
  grinds: {
    fine: "Fine",
    "medium-fine": "Medium-fine",
    medium: "Medium",
    "medium-coarse": "Medium-coarse",
    coarse: "Coarse",
  },
  methods: {
    "pour-over": {
      meta: {
        title: "Pour-over timer and ratio calculator",
        description:
          "Work out the coffee and water for your pour-over, then follow the timer through the bloom, two pours and the drawdown, with a weight for each pour.",
      },
      name: "Pour-over",
      summary: "A bloom and two steady pours, for a clear, fragrant cup.",
      alt: "Water streaming from a kettle into a pour-over dripper",
      equipment: [
        "Dripper and paper filter",
        "Server or mug",
        "Kettle, ideally gooseneck",
        "Grinder",
        "Scale",
      ],
      preparation: [
        "Heat the water, with a little extra for rinsing. A [[gooseneck-kettle|gooseneck kettle]] gives the most control.",
        "Rinse the paper in the dripper and empty the server.",
        "Grind the coffee medium-fine and level it in the filter.",
        "Set the server and dripper on the scale and zero it.",
      ],
      steps: {
        bloom: {
          title: "Bloom",
          instruction:
            "Pour just to the target, wetting all the grounds. Then wait while they swell and bubble.",
        },
        "first-pour": {
          title: "First pour",
          instruction: "Pour in slow circles from the center outward, keeping off the paper.",
        },
        "second-pour": {
          title: "Second pour",
          instruction:
            "Add the rest in smaller, gentler circles. Give the dripper one light swirl to level the bed.",
        },
        drawdown: {
          title: "Let it drain",
          instruction:
            "Put the kettle down and wait. Lift off the dripper when the stream slows to drips.",
        },
      },
      closing: "Swirl, pour, and taste again as it cools: that is when the sweetness shows.",
    },
    "french-press": {
      meta: {
        title: "French press timer and ratio calculator",
        description:
          "Work out the coffee and water for your French press, then follow the timer as you pour, steep, skim and press for a rich cup with little silt.",
      },
      name: "French press",
      summary: "One pour and a quiet wait, for a round, rich cup.",
      alt: "A glass French press full of steeping coffee",
      equipment: ["French press", "Spoon", "Kettle", "Grinder", "Scale"],
      preparation: [
        "Heat the water. Warm the pot with a little of it, then empty the pot.",
        "Grind the coffee coarse and add it. A [[burr-grinder|burr grinder]] leaves less silt.",
        "Set the pot on the scale and zero it.",
      ],
      steps: {
        pour: {
          title: "Pour",
          instruction: "Add all the water briskly, making sure that no grounds stay dry.",
        },
        steep: {
          title: "Steep",
          instruction: "Rest the lid on top with the plunger raised, and leave the pot alone.",
        },
        skim: {
          title: "Break and skim",
          instruction: "Stir the crust gently so that the grounds sink. Spoon off the foam.",
        },
        press: {
          title: "Press",
          instruction:
            "Take the pot off the scale and lower the plunger slowly, stopping above the grounds. Never force it.",
        },
      },
      closing: "Serve it now, and leave the last silty spoonful in the pot.",
    },
    aeropress: {
      meta: {
        title: "AeroPress timer and ratio calculator",
        description:
          "Work out the coffee and water for your AeroPress, then follow the timer as you pour, stir, steep and press for a smooth, concentrated cup.",
      },
      name: "AeroPress",
      summary: "A short steep and a gentle press, for a smooth, concentrated cup.",
      alt: "An AeroPress brewing on top of a mug",
      equipment: [
        "AeroPress and paper filter",
        "Sturdy mug",
        "Stirrer or spoon",
        "Kettle",
        "Grinder",
        "Scale",
      ],
      preparation: [
        "Heat the water: hotter for a light [[roast-level|roast]], cooler for a dark one.",
        "Rinse a filter in the cap, lock it on and stand the chamber on the mug. A standard chamber holds one cup; more needs the large model.",
        "Grind the coffee medium-fine and add it.",
        "Set the mug and brewer on the scale and zero it.",
      ],
      steps: {
        pour: {
          title: "Pour",
          instruction: "Add all the water in one go. A few drips into the mug are normal.",
        },
        stir: {
          title: "Stir and seal",
          instruction:
            "Stir gently, then fit the plunger just inside the top to stop the dripping.",
        },
        steep: {
          title: "Steep",
          instruction:
            "Let it stand. Meanwhile, move the mug and brewer carefully from the scale to the counter.",
        },
        press: {
          title: "Press",
          instruction: "Hold the mug and press slowly and evenly. Stop when you hear a hiss.",
        },
      },
      closing: "Taste it as it is, then add hot water if you prefer a longer cup.",
    },
    siphon: {
      meta: {
        title: "Siphon timer and ratio calculator",
        description:
          "Work out the coffee and water for your siphon, then follow the timer from the first stir to the drawdown for a hot, clear and aromatic cup.",
      },
      name: "Siphon",
      summary: "Glass, heat and a little physics, for a silky, aromatic cup.",
      alt: "A glass siphon brewer above a small flame",
      equipment: ["Siphon and filter", "Burner", "Wooden paddle", "Kettle", "Grinder", "Scale"],
      preparation: [
        "Rinse the filter and hook it in the center of the upper chamber. Grind the coffee medium.",
        "Weigh hot water into the lower globe. Dry the outside completely, or the glass may crack.",
        "Light the burner and rest the upper chamber loosely in the globe, chain in the water. Seat it when bubbles climb the chain.",
        "Once the water has risen, lower the heat until it just stays up, for a calm, even [[extraction|extraction]]. Stay with the flame throughout.",
      ],
      steps: {
        "add-coffee": {
          title: "Add the coffee",
          instruction: "Tip in the grounds and push them under with the paddle until all are wet.",
        },
        steep: {
          title: "Steep",
          instruction:
            "Keep the heat low and steady. The surface should be calm, with no big bubbles.",
        },
        stir: {
          title: "Cut the heat and stir",
          instruction:
            "Move the burner away and put it out. Stir a few gentle turns without touching the filter.",
        },
        drawdown: {
          title: "Draw down",
          instruction:
            "As the globe cools, it pulls the coffee back down. A burst of bubbles marks the end.",
        },
      },
      closing:
        "Hold the stand, ease off the upper chamber and pour. It is very hot, so give it a moment.",
    },
    "cold-brew": {
      meta: {
        title: "Cold brew timer and ratio calculator",
        description:
          "Work out the coffee and water for a jar of cold brew, time its overnight steep in the fridge, and filter it into a sweet, mellow drink.",
      },
      name: "Cold brew",
      summary: "Cold water and a night in the fridge, for a sweet, mellow glass.",
      alt: "Cold brew coffee steeping in a glass vessel",
      equipment: [
        "Jar with a lid",
        "Spoon",
        "Dripper and paper filter",
        "Clean bottle",
        "Grinder",
        "Scale",
      ],
      preparation: [
        "Grind the coffee coarse. A medium [[roast-level|roast]] tends toward chocolate, a light one toward fruit.",
        "Add it to a clean jar, and have cold drinking water ready.",
        "Set the jar on the scale and zero it.",
      ],
      steps: {
        pour: {
          title: "Pour and stir",
          instruction: "Add all the cold water and stir until no dry pockets remain.",
        },
        steep: {
          title: "Steep in the fridge",
          instruction:
            "Close the jar and refrigerate it. An hour more or less makes little difference.",
        },
        filter: {
          title: "Filter",
          instruction:
            "Pour slowly through rinsed paper into the bottle. Leave the sludge behind, and do not squeeze the grounds.",
        },
      },
      closing:
        "Serve over ice, with water or milk to taste. Keep the rest in the fridge and finish it within a few days.",
    },
    espresso: {
      meta: {
        title: "Espresso shot timer and ratio calculator",
        description:
          "Set your dose, see the weight to reach in the cup, and time your espresso from pre-infusion to the last drop, so that you can repeat a good shot.",
      },
      name: "Espresso",
      summary: "Fine grounds under pressure, for a short, syrupy shot.",
      alt: "Espresso running into a small cup",
      equipment: [
        "Espresso machine and portafilter",
        "Espresso grinder",
        "Tamper",
        "Small cup",
        "Scale",
      ],
      preparation: [
        "Let the machine and portafilter heat fully, then dry the basket.",
        "Grind fine, with a dose that suits the basket. Break up clumps and tamp level to prevent [[channeling|channeling]].",
        "Flush the group briefly and lock in the portafilter.",
        "Zero the scale with the cup on it. Start the pump and the timer together.",
      ],
      steps: {
        "pre-infusion": {
          title: "Pre-infusion",
          instruction:
            "Let the water soak the puck, at low pressure if your machine allows. Little or nothing should drip yet.",
        },
        extraction: {
          title: "Extraction",
          instruction:
            "Watch the scale rather than the clock. Stop just short of the target; the last drops will make up the rest.",
        },
      },
      closing: `Stir before you sip. Aim for ${f.seconds(GUIDE.espressoSeconds)}: grind finer if the shot was quicker, coarser if it was slower.`,
    },
  },
};
