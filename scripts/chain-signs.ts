/** Judges how surely each of a chain's names tells its shops from independents. */
import { type ChainEntry, signWords } from "#server/domain/cafes/brands/chain-entry.ts";

/** Names that independents bear too, or that a supplier puts over their doors. */
const NO_SIGN = keys(
  "365, Arabica, Aroma, Bambu, Barista, Baristi, Boheme, Café Cappuccino, Café Local, Caffeine",
  "Cappuccino, CoCo, Coffee Company, Coffee House, Coffee Time, Colombus, Columbus, Cong, D’Oro",
  "Euro Café, Figaro, Grind, Haus, Highlands, Lap, Lavazza, Notes, Oma, Pausa, Prime, Pumpkin",
  "Renoir, The Barn, The Bean, The Coffee, Viva Café, Waves, Yolk, Drive Cafe, Julius Meinl, Pellini",
  "Венская кофейня, Кафетерија, Мираж, Сицилия, Теремок, Фарфор, Шоколад, Эдем",
  "Barista Coffee, British Bakery, Café Café, Chocolate, Di Roma, Kafeteria, Speedway, Stolle, Tempo",
  "Темпо, ტემპო, 벤티, 별다방, 스벅, 雞蛋仔餐廳, 蘭芳園, Lan Fong Yuen",
);

/** A name made of these alone may well begin an independent's longer one. */
const ORDINARY_WORDS = keys(
  "and, bakery, bar, bean, cafe, caffe, club, co, coffee, company, espresso, house, shop, tea, the",
  "aida, alley, amazon, aroma, attendant, berry, big, black, bonafide, canyon, change, chocolate",
  "corner, costa, country, culture, day, dome, doppio, flash, fresh, go, green, happy, havanna",
  "human, insomnia, island, italian, java, lab, lemon, like, mado, mikel, orange, party, please",
  "point, pronto, pumpkin, quickly, republic, rosslyn, royal, saint, second, cup, spettacolo",
  "stars, stop, style, surf, think, time, timothys, waves, 珈琲館",
  "dew, frei, good, honey, joe, kuzina, land, me, milkshop, shakespeare, supertea, torrador, varka",
);

/** Fewer letters than this are too easily someone's initials or first name. */
const SHORTEST_OPENING = 5;

export function signsAmong(names: readonly string[]): Pick<ChainEntry, "openings" | "alone"> {
  const distinct = names.filter(
    (name, at) =>
      !NO_SIGN.has(keyOf(name)) && names.findIndex((one) => keyOf(one) === keyOf(name)) === at,
  );
  const needed = distinct.filter(
    (name) => !distinct.some((other) => !isOrdinary(other) && continues(name, other)),
  );
  const openings = needed.filter((name) => !isOrdinary(name));
  const alone = needed.filter(isOrdinary);
  return { ...(openings.length > 0 && { openings }), ...(alone.length > 0 && { alone }) };
}

function isOrdinary(name: string): boolean {
  const key = keyOf(name);
  const isShort = /^[a-z\d]+$/u.test(key) && key.length < SHORTEST_OPENING;
  return isShort || signWords(name).every((word) => ORDINARY_WORDS.has(word));
}

function continues(name: string, start: string): boolean {
  return signWords(name)
    .join(" ")
    .startsWith(`${signWords(start).join(" ")} `);
}

function keyOf(name: string): string {
  return signWords(name).join("");
}

function keys(...lists: string[]): ReadonlySet<string> {
  return new Set(lists.flatMap((list) => list.split(", ").map(keyOf)));
}
