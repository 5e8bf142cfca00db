import { expect, it } from "vitest";
import { FLAVORS } from "#server/domain/school/flavors.ts";
import { prose as en } from "#web/content/flavor-wheel/en.ts";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { prose as fr } from "#web/content/flavor-wheel/fr.ts";
import { prose as ja } from "#web/content/flavor-wheel/ja.ts";
import { prose as zh } from "#web/content/flavor-wheel/zh.ts";

/** The contrast ratio as WCAG 2 defines it. */
function contrastWithWhite(color) {
  const [red, green, blue] = [...Buffer.from(color.slice(1), "hex")]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

it.each(Object.entries(CATEGORY_COLORS))("keeps white text readable on %s", (_category, color) => {
  expect(contrastWithWhite(color)).toBeGreaterThanOrEqual(4.5);
});

it.each(Object.entries({ en, fr, zh, ja }))(
  "gives each flavor its own detail in %s",
  (_, prose) => {
    const details = FLAVORS.map(({ id }) => prose.flavors[id]);
    expect(new Set(details.map(({ cup }) => cup)).size).toBe(FLAVORS.length);
    expect(new Set(details.map(({ from }) => from)).size).toBe(FLAVORS.length);
  },
);
