import { SHOP_MAX_LENGTHS } from "#server/domain/cafes/details.ts";
import {
  hasChineseOrJapanese,
  hasKorean,
  isBranchName,
  oneLine,
} from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import { isLongerThan } from "#server/platform/tables/quoting.ts";
import { buildText } from "./local-text.ts";

const BRANCH_WORD = /(?:店|門市|점| branch| store)$/iu;

/** "Starbucks (Mirabell)", unless the name tells its branch already. */
export function withBranch(name: LocalText, branch: LocalText | undefined): LocalText {
  if (branch === undefined) return name;
  const branched = buildText((language) => {
    const text = name[language];
    if (text === undefined) return undefined;
    const suffix = branch[language] ?? branch.local;
    if (suffix === undefined || tellsBranch(text, branch)) return text;
    if (language !== "local" && isEastAsian(suffix) && !isEastAsian(text)) return text;
    const whole = `${text} (${oneLine(suffix)})`;
    return isLongerThan(whole, SHOP_MAX_LENGTHS.name) ? text : whole;
  });
  return branched ?? name;
}

function tellsBranch(name: string, branch: LocalText): boolean {
  return (
    /[)）]$/u.test(name) ||
    (name.includes(" ") && isBranchName(name)) ||
    Object.values(branch).some((text) =>
      foldText(name).includes(foldText(text.replace(BRANCH_WORD, ""))),
    )
  );
}

function isEastAsian(text: string): boolean {
  return hasChineseOrJapanese(text) || hasKorean(text);
}
