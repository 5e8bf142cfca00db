/**
 * Writes the table of Han variants from OpenCC's dictionaries.
 * Usage: tsx scripts/han-variants.ts <folder of an unpacked opencc-js package>
 */
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const TABLE = new URL("../server/domain/cafes/names/han-variants.generated.ts", import.meta.url);

const DICTIONARIES = [
  "STCharacters",
  "TSCharacters",
  "HKVariants",
  "TWVariants",
  "JPShinjitaiCharacters",
  "JPShinjitaiCharactersRev",
];
/** Common on signs and in addresses, but not paired by OpenCC. */
const MORE_PAIRS = ["澁 澀", "髙 高", "嶋 島", "冨 富", "邉 邊", "舖 鋪", "舗 鋪", "﨑 崎"];

/** The extension blocks would double the table, for characters that hardly any name has. */
const BASIC_HAN = /^[\u4e00-\u9fff\uf900-\ufaff]$/u;

async function pairsIn(folder: string, dictionary: string): Promise<string[]> {
  const file = pathToFileURL(resolve(folder, `dist/esm-lib/dict/${dictionary}.js`));
  const { default: pairs } = (await import(file.href)) as { default: string };
  return pairs.split("|");
}

/** Variants of variants are one group: 渋, 澁, 澀 and 涩. */
function groupsOf(pairs: readonly string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const pair of pairs) {
    const group = [...new Set(pair.split(" ").flatMap((one) => groups.get(one) ?? one))];
    for (const character of group) groups.set(character, group);
  }
  return [...new Set(groups.values())];
}

/** Each variant's code with that of the lowest in its group, in order. */
function codesOf(groups: readonly string[][]): { variant: number; standard: number }[] {
  return groups
    .flatMap((group) => {
      const codes = group.filter((one) => BASIC_HAN.test(one)).map((one) => one.charCodeAt(0));
      const standard = Math.min(...codes);
      return codes.filter((code) => code !== standard).map((variant) => ({ variant, standard }));
    })
    .sort((one, other) => one.variant - other.variant);
}

function stepsOf(codes: readonly number[]): string {
  return JSON.stringify(codes.map((code, index) => code - (codes[index - 1] ?? 0)));
}

const folder = process.argv[2];
if (!folder) throw new Error("Give the folder of an unpacked opencc-js package.");

const manifest = readFileSync(resolve(folder, "package.json"), "utf8");
const { version } = JSON.parse(manifest) as { version: string };
const pairs = await Promise.all(DICTIONARIES.map((dictionary) => pairsIn(folder, dictionary)));
const codes = codesOf(groupsOf([...pairs.flat(), ...MORE_PAIRS]));

writeFileSync(
  TABLE,
  `/*!
 * Derived from the dictionaries of OpenCC (https://github.com/BYVoid/OpenCC) in opencc-js ${version},
 * under the Apache License 2.0 (https://www.apache.org/licenses/LICENSE-2.0).
 */
// Written by scripts/han-variants.ts, which merges them into one character for each group.
// Each number is the step from the character code before it, which compresses far better.
export const VARIANT_STEPS: readonly number[] = ${stepsOf(codes.map(({ variant }) => variant))};
export const STANDARD_STEPS: readonly number[] = ${stepsOf(codes.map(({ standard }) => standard))};
`,
);
