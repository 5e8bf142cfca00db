import { isSimilarName, type NameKey, nameKey } from "./names/names.ts";
import { syllablesOf, transcribes } from "./names/sounds.ts";

/** Two shops that lie further apart are never taken for one. */
export const DUPLICATE_METERS = 250;
const SAME_SOUND_METERS = 100;
const INCOMPARABLE_METERS = 25;
const SAME_DOOR_METERS = 12;

const SCRIPTS = [/\p{sc=Latin}/u, /\p{sc=Han}/u, /[^\p{sc=Latin}\p{sc=Han}\P{L}]/u];

/** Whether two shops, each with all its names, may be one. The less the names say, the closer. */
export function isLikelyDuplicate(
  names: readonly string[],
  otherNames: readonly string[],
  meters: number,
): boolean {
  if (meters > DUPLICATE_METERS) return false;
  const [keys, otherKeys] = [names.map(nameKey), otherNames.map(nameKey)];
  const anyPair = (test: (one: NameKey, other: NameKey) => boolean): boolean =>
    keys.some((one) => otherKeys.some((other) => test(one, other) || test(other, one)));
  return (
    meters <= SAME_DOOR_METERS ||
    anyPair(isSimilarName) ||
    (meters <= SAME_SOUND_METERS && anyPair(transcribes)) ||
    (meters <= INCOMPARABLE_METERS && !anyPair(isComparable))
  );
}

/** Nothing in their letters tells whether 猿田彦 is Sarutahiko. */
function isComparable(one: NameKey, other: NameKey): boolean {
  const [text, otherText] = [one.join(""), other.join("")];
  const isPronounceable = syllablesOf(one) !== "" && !/^\p{sc=Han}/u.test(text);
  return (
    !/\p{L}/u.test(text) ||
    SCRIPTS.some((script) => script.test(text) && script.test(otherText)) ||
    (isPronounceable && /[a-z]/u.test(otherText))
  );
}
