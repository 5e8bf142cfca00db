/**
 * The columns as Beanbelt's first release took them. Diaries hold keys that were made from that
 * reading, and are matched by them when the same sheet comes again. Change nothing here.
 */
import { foldText, wordKey } from "#server/domain/search-text.ts";
import { measureOf, readGrams, readScore } from "#server/modules/diary/transfer/read/quantities.ts";
import type { Column, Columns } from "./columns.ts";
import { readClock, readMoment } from "./moments.ts";
import type { Meaning } from "./vocabulary.ts";

/** A header that is listed twice goes to the first of its meanings that suits the column's values. */
export const HEADERS = {
  id: "beanbelt id",
  bagKey: "beanbelt bag id",
  brewedAt:
    "date, day, when, date time, date and time, timestamp, brew date, date brewed, brewed, brewed at, brewed on, created, created at, jour, date et heure, horodateur, date de préparation, date de dégustation, 日期, 沖煮日期, 日期時間, 時間戳記, 日付, 日時, 年月日, 抽出日, 抽出日時, 記録日, タイムスタンプ, time, 時間",
  clock: "time of day, hour, heure, 時刻, time, 時間",
  zone: "time zone, fuseau horaire, 時區, タイムゾーン",
  title: "title, name, entry, titre, nom, 標題, 名稱, タイトル, 名前, 題名",
  doseGrams:
    "dose, dosage, dose in, in, grams in, coffee dose, coffee weight, coffee amount, bean weight, grounds, grams, weight, poids, grammes, grammage, dose de café, quantité de café, 粉量, 粉重, 豆量, 豆重, 咖啡粉, 咖啡粉量, 豆の量, 粉の量, 粉, coffee, beans, café, 咖啡, 咖啡豆, 豆, コーヒー",
  coffeeType:
    "coffee, coffee name, coffee type, bean, beans, bean name, coffee bean, coffee beans, blend, café, nom du café, type de café, grain, grains, 咖啡, 咖啡豆, 豆子, 豆名, 咖啡名稱, 咖啡種類, 咖啡類型, 品名, コーヒー, コーヒー豆, コーヒー名, 珈琲, 豆, 豆の名前, 豆の種類, 銘柄, コーヒーの種類",
  rating:
    "rating, my rating, score, stars, grade, overall, évaluation, étoiles, 評分, 評價, 分數, 星級, 評価, 点数, スコア, 星, 満足度, note, notes",
  notes:
    "notes, note, comment, comments, remarks, memo, description, review, thoughts, tasting notes, commentaire, commentaires, remarque, remarques, avis, notes de dégustation, 備註, 筆記, 心得, 評語, メモ, 備考, 感想, コメント, ノート",
  brewingMethod:
    "method, brew method, brewing method, brewer, brew type, device, equipment, preparation, méthode, méthode de préparation, méthode d’extraction, cafetière, 方法, 沖煮方式, 沖煮方法, 沖泡方式, 沖泡方法, 器具, 抽出方法, 抽出器具, 淹れ方",
  methodId: "method key, method id",
  waterGrams:
    "water, water in, water weight, water amount, total water, eau, quantité d’eau, volume d’eau, 水, 水量, 注水量, 湯量, お湯, お湯の量, 注湯量",
  yieldGrams:
    "yield, out, output, dose out, grams out, beverage, beverage weight, rendement, en tasse, sortie, 液重, 萃取量, 咖啡液重, 抽出量",
  ratio: "ratio, brew ratio, 粉水比, 比例, 比率",
  grindId:
    "grind, grind size, mouture, taille de mouture, 研磨, 研磨度, 粗細, 挽き目, 挽き方, 挽き具合, 粒度",
  grinderSetting:
    "grinder setting, grind setting, setting, clicks, réglage, réglage du moulin, 刻度, 研磨刻度, 目盛り, ミル設定",
  celsius:
    "temperature, temp, water temperature, water temp, brew temperature, brew temp, celsius, fahrenheit, température de l’eau, 溫度, 水溫, 温度, 水温, 湯温",
  seconds:
    "brew time, total time, shot time, steep time, extraction time, duration, seconds, minutes, durée, temps, temps d’extraction, temps d’infusion, 沖煮時間, 萃取時間, 總時間, 秒數, 抽出時間, time, 時間",
  flavorIds:
    "flavors, flavor, flavours, flavour, flavor notes, flavour notes, aromas, saveurs, arômes, 風味, 風味描述, フレーバー",
  tasteIds: "taste, goût, 味道, 味, 味わい",
  location: "location, place, where, lieu, endroit, 地點, 場所, café, coffee shop",
  shopId: "shop, 咖啡店, 店名, お店, 店, カフェ",
  bagId: "bag, sachet, paquet",
  roaster:
    "roaster, roastery, torréfacteur, brûlerie, 烘焙商, 烘豆商, 烘豆師, ロースター, 焙煎所, 焙煎店",
  origin: "origin, country, origine, pays, 產地, 產區, 國家, 産地, 生産国, 原産国",
  varietal: "varietal, variety, variété, 品種, 豆種",
  process: "process, processing, traitement, procédé, 處理法, 處理方式, 精製, 精製方法",
  roastDate:
    "roast date, roasted, roasted on, date de torréfaction, 烘焙日, 烘焙日期, 烘豆日期, 焙煎日",
  photoIds: "photos, photo, 照片, 相片, 写真",
  counter: "no, n°, id, number, index, numéro, 編號, 序號, 番号",
} satisfies Partial<Record<Meaning, string>>;

const SUITS: Partial<Record<Meaning, (cell: string, column: Column) => boolean>> = {
  brewedAt: (cell) => (readMoment(cell, "DMY") ?? readMoment(cell, "MDY")) !== undefined,
  clock: (cell, { unit }) => !measureOf(unit) && (readClock(cell)?.seconds ?? 0) >= 6 * 3600,
  doseGrams: (cell, column) => readGrams(cell, column) !== undefined,
  rating: (cell, column) => readScore(cell, column) !== undefined,
};

function meaningsOf({ header, unit }: Column): Meaning[] {
  const listedAs = (name: string): Meaning[] =>
    (Object.keys(HEADERS) as (keyof typeof HEADERS)[]).filter((meaning) =>
      HEADERS[meaning].split(", ").map(wordKey).includes(wordKey(name)),
    );
  const name = foldText(
    header
      .replace(/(?<=[a-z])(?=[A-Z])/gu, " ")
      .replace(/[(（[].*|(?:\/|out of|sur|[01] ?-) ?\d+$/isu, ""),
  );
  const [, stem = "", last = ""] = /^(.*?)(?: in| en)? (\S+)$/u.exec(name) ?? [];
  const whole = listedAs(name);
  const meanings = whole.length === 0 && measureOf(last) ? listedAs(stem) : whole;
  return meanings.includes("waterGrams") && measureOf(unit) === "°C" ? ["celsius"] : meanings;
}

export function firstColumnsOf({ all }: Columns): Columns {
  const known: Columns["known"] = {};
  const meant = all.map((column) => ({ column, meanings: meaningsOf(column) }));
  for (const { column, meanings } of meant.sort((a, b) => a.meanings.length - b.meanings.length)) {
    const sample = column.values.slice(0, 200);
    const suits = (meaning: Meaning): boolean => {
      const test = meanings.length === 1 ? undefined : SUITS[meaning];
      return !test || sample.filter((cell) => test(cell, column)).length > sample.length / 2;
    };
    const free = meanings.filter((meaning) => !known[meaning]);
    const meaning = free.find(suits) ?? (known.seconds && free.find((one) => one === "clock"));
    if (meaning) known[meaning] = column;
  }
  return { all, known };
}
