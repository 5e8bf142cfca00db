/** A recipe's picture, as SVG. It is made of numbers alone, and has none of its author's words. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { clockTime } from "#server/domain/clock-time.ts";
import { PREVIEW_SIZE } from "#server/domain/community/recipes.ts";
import { pourChartOf } from "#server/domain/diary/pour-chart.ts";
import { drawingOf, type Recipe, waterOf } from "#server/domain/diary/recipe.ts";
import { PALETTE } from "#server/domain/palette.ts";
import { tenths } from "#server/domain/rounding.ts";
import { projectFile } from "#server/platform/project-files.ts";
import { lettering, widthOf } from "./lettering.ts";

const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;
const [LEFT, RIGHT] = [64, 596];
const CHART = { top: 340, bottom: 530 };
const ILLUSTRATION_LEFT = 660;

/** The package has only the build, and a checkout in development only the source. */
const PUBLIC_FILES = existsSync(projectFile("web/public")) ? "web/public" : "dist/client";

const light = (name: keyof typeof PALETTE): string => PALETTE[name][0];

/** Each fills a square of 48 units. */
const ICONS = {
  bean: `<g transform="rotate(38 24 24)"><ellipse cx="24" cy="24" rx="17" ry="23"/>
    <path d="M24 1C13 17 35 31 24 47" fill="none" stroke="${light("paper")}" stroke-width="4"/></g>`,
  drop: `<path d="M24 1C32 13 41 21 41 31a17 17 0 0 1-34 0C7 21 16 13 24 1"/>`,
};

export async function drawPreview(recipe: Recipe): Promise<string> {
  const file = projectFile(PUBLIC_FILES, `illustrations/${drawingOf(recipe.methodId)}.svg`);
  const placement = `x="${ILLUSTRATION_LEFT}" width="${WIDTH - ILLUSTRATION_LEFT}" height="${HEIGHT}"`;
  const illustration = (await readFile(file, "utf8")).replace(
    "<svg ",
    `<svg ${placement} preserveAspectRatio="xMidYMid slice" `,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"
    stroke-linecap="round" stroke-linejoin="round">
    <rect width="${WIDTH}" height="${HEIGHT}" fill="${light("paper")}"/>
    ${amounts(recipe)}${chart(recipe)}${illustration}</svg>`;
}

function amounts(recipe: Recipe): string {
  const { doseGrams, celsius } = recipe;
  const water = waterOf(recipe);
  const amount = (icon: string, grams: number, y: number): string =>
    `<g transform="translate(${LEFT - 6} ${y - 58}) scale(1.2)" fill="${light("accent")}">${icon}</g>` +
    lettering(`${tenths(grams)} g`, { x: LEFT + 78, y, height: 56, color: light("ink") });
  const aside = (text: string, y: number): string =>
    lettering(text, { x: RIGHT, y, height: 28, color: light("muted"), isRightAligned: true });
  const ratio = water && water / doseGrams < 100 && `1:${tenths(water / doseGrams)}`;

  return [
    amount(ICONS.bean, doseGrams, 130),
    ratio && aside(ratio, 130),
    water && amount(ICONS.drop, water, 230),
    celsius !== null && aside(`${Math.round(celsius)}°C`, 230),
  ]
    .filter(Boolean)
    .join("");
}

function chart({ steps }: Recipe): string {
  const { spans, time } = pourChartOf(steps);
  const x = (percent: number): number => LEFT + ((RIGHT - LEFT) * percent) / 100;
  const y = (percent: number): number =>
    CHART.bottom - ((CHART.bottom - CHART.top) * percent) / 100;
  const outline = spans.map(({ right, after }) => `L${x(right)} ${y(after)}`).join("");
  const lines = spans.map(
    ({ left, right, before, after, seconds }) => `
      <path d="M${x(right)} ${y(0)}V${y(Math.max(8, after))}" stroke="${light("edge")}" opacity=".4" stroke-width="2"/>
      <path d="M${x(left)} ${y(before)}L${x(right)} ${y(after)}" stroke="${light("accent")}"
        stroke-width="6" stroke-dasharray="${seconds === null ? "4 14" : "none"}"/>`,
  );

  // A weight is left out where it would run into the one before.
  let takenUpTo = -Infinity;
  const weights = spans.flatMap(({ right, after, toGrams }) => {
    const [text, height] = [String(Math.round(toGrams ?? 0)), 22];
    if (toGrams === null || x(right) - widthOf(text, height) < takenUpTo + 12) return [];
    takenUpTo = x(right);
    return lettering(text, {
      x: x(right),
      y: y(after) - 18,
      height,
      color: light("ink"),
      isRightAligned: true,
    });
  });

  const axis = { y: CHART.bottom + 44, height: 22, color: light("muted") };
  return `<path d="M${LEFT} ${y(0)}${outline}V${y(0)}z" fill="${light("accentSoft")}"/>
    <path d="M${LEFT} ${y(0)}H${RIGHT}" stroke="${light("edge")}" stroke-width="2"/>
    ${lines.join("")}${weights.join("")}
    ${lettering(clockTime(0), { ...axis, x: LEFT })}
    ${lettering(time, { ...axis, x: RIGHT, isRightAligned: true })}`;
}
