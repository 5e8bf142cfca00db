/** The words by which people name a diary's columns, in four languages. */
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import type { SheetField } from "#server/domain/diary/sheet-fields.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import {
  measureOf,
  type Notation,
  readCelsius,
  readGrams,
  readRatio,
  readScore,
  readSeconds,
} from "#server/modules/diary/transfer/read/quantities.ts";
import { grindNamed } from "#server/modules/diary/transfer/read/words.ts";
import { createGuesser, type FieldWords } from "#server/platform/tables/guess.ts";
import { isDate, readClock } from "./moments.ts";

/** A moment may be spread over three columns, which a person knows as one field. */
export type Meaning = SheetField | "clock" | "zone";

/** Nobody has most of their coffee before four in the morning. */
const FIRST_CUP_SECONDS = 4 * 3600;

type Fits = NonNullable<FieldWords["fits"]>;

function readable(read: (cell: string, notation: Notation) => unknown): Fits {
  return (cell, unit) => read(cell, { unit, decimalComma: true }) !== undefined;
}

const [isWeight, isScore] = [readable(readGrams), readable(readScore)];

const COFFEE = "coffee bean beans café grain grains 咖啡 咖啡豆 豆 豆子 コーヒー 珈琲";
const WATER = "water eau 水 湯 お湯";
const AMOUNT = "weight mass amount quantity volume poids masse quantité 量 重 重量 重さ";
const NAME = "name type nom 名 名稱 名前 種類 類型";
const BREW = "brew brewing shot extraction infusion preparation 沖煮 沖泡 萃取 抽出";
const DATE = "date day jour 日 日期 日付 年月日";
const TIME = "time 時間";
const GRIND = "grind mouture 研磨 研磨度 粗細 挽き目 挽き方 挽き具合 粒度";
const GRINDER = "grinder mill moulin 磨豆機 ミル グラインダー";
const GRAMS = { measure: "g", fits: isWeight };

const FIELDS: Record<Meaning, FieldWords> = {
  id: { hints: "beanbelt_id" },
  bagKey: { hints: "beanbelt_bag_id" },
  brewedAt: {
    hints: `${DATE} ${TIME} timestamp horodateur 時間戳記 日時 タイムスタンプ heure when brewed created creation logged`,
    beside: `${BREW} ${DATE} start dégustation 記録`,
    fits: isDate,
  },
  clock: {
    names: "time_of_day hour heure 時刻",
    hints: TIME,
    beside: "start started local 開始",
    fits: (cell) => (readClock(cell)?.seconds ?? 0) >= FIRST_CUP_SECONDS && !isDate(cell),
  },
  zone: { names: "time_zone fuseau_horaire 時區 タイムゾーン" },
  title: {
    names: "title titre 標題 タイトル 題名",
    hints: "name entry nom 名稱 名前",
    beside: "brew",
  },
  coffeeType: {
    names: COFFEE,
    hints: "blend 品名 銘柄",
    // It may be the place.
    lesser: "café",
    beside: NAME,
    fits: (cell, unit) => !isWeight(cell, unit),
  },
  doseGrams: {
    ...GRAMS,
    names: "dose dosage grammage grounds 粉",
    hints: `${COFFEE} in input weight poids`,
    beside: `${COFFEE} ${AMOUNT} g grams dry ground used moulu`,
    isNamedByUnit: true,
  },
  rating: {
    names:
      "rating score stars satisfaction évaluation étoiles 評分 評價 分數 星級 評価 点数 スコア 満足度",
    hints: "grade overall note notes 星",
    beside: `${COFFEE} ${BREW} taste cup globale 總 総合`,
    measure: "%",
    fits: isScore,
  },
  notes: {
    names:
      "notes note comment comments remarks memo thoughts commentaire commentaires remarque remarques 備註 筆記 心得 評語 メモ 備考 感想 コメント ノート",
    hints: "description review avis",
    beside: `${BREW} tasting taste score dégustation`,
    fits: (cell, unit) => !isScore(cell, unit),
  },
  brewingMethod: {
    names: "method méthode 方法 方式 淹れ方",
    hints: "brewer device equipment preparation brew_type cafetière 器具",
    beside: `${BREW} ${NAME}`,
  },
  methodId: { hints: "method_key method_id" },
  waterGrams: { ...GRAMS, names: `${WATER} 注水 注湯`, beside: `${AMOUNT} ${BREW} in total hot` },
  yieldGrams: {
    ...GRAMS,
    names: "yield output beverage brew_mass brew_weight rendement en_tasse sortie 液 萃取量 抽出量",
    hints: "out espresso_weight shot_weight cup_weight",
    beside: `${COFFEE} ${AMOUNT} dose g grams brew shot espresso drink 抽出`,
  },
  iceGrams: { ...GRAMS, names: "ice glaçons glace 冰 冰塊 氷", beside: AMOUNT },
  bypassGrams: {
    ...GRAMS,
    names: "bypass added_water eau_ajoutée 兌水 加水 バイパス",
    beside: `${WATER} ${AMOUNT}`,
  },
  tdsPercent: { names: "tds total_dissolved_solids", measure: "%" },
  ratio: {
    names: "ratio 粉水比 比例 比率",
    beside: `${BREW} ${COFFEE} ${WATER} to`,
    fits: readable(readRatio),
  },
  grindId: {
    hints: GRIND,
    beside: "size label taille",
    fits: (cell) => grindNamed(cell) !== undefined,
  },
  grinderSetting: {
    names: "setting clicks réglage 刻度 目盛り 設定",
    hints: GRIND,
    beside: `${GRINDER} size level number taille finesse`,
    fits: (cell) => grindNamed(cell) === undefined,
  },
  grinderId: { hints: GRINDER, beside: `${COFFEE} ${NAME} model used` },
  brewerId: {
    hints: "brewer dripper machine device cafetière 器具 濾杯 ドリッパー",
    beside: "coffee espresso brew model",
  },
  celsius: {
    names: "temperature temp 溫度 温度 溫 温",
    beside: `${WATER} ${BREW}`,
    measure: "°C",
    isNamedByUnit: true,
    fits: readable(readCelsius),
  },
  seconds: {
    names: "duration durée temps 秒數",
    hints: TIME,
    beside: `${BREW} total totale 總 総 合計`,
    lesser: "extraction steep pull contact",
    measure: "s",
    isNamedByUnit: true,
    fits: readable(readSeconds),
  },
  bloomSeconds: {
    hints: "bloom blooming preinfusion 蒸らし 悶蒸",
    beside: `${TIME} brew duration durée temps`,
    measure: "s",
    fits: readable(readSeconds),
  },
  flavorIds: {
    hints: "flavors flavor flavours flavour aromas saveurs arômes 風味 フレーバー",
    beside: "notes profile 描述",
    fits: (cell, unit) => !isScore(cell, unit),
  },
  tasteIds: { hints: "taste goût 味道 味 味わい", fits: (cell, unit) => !isScore(cell, unit) },
  location: { hints: "location place where lieu endroit 地點 場所 café" },
  shopId: { hints: "shop café coffee_shop 咖啡店 お店 店 カフェ", beside: NAME },
  bagId: { hints: "bag sachet paquet", beside: "name" },
  roaster: {
    names: "roaster roastery torréfacteur brûlerie 烘焙商 烘豆商 烘豆師 ロースター 焙煎所 焙煎店",
    beside: `${COFFEE} ${NAME}`,
  },
  origin: {
    names: "origin country origine pays 產地 產區 國家 産地 生産国 原産国",
    beside: COFFEE,
  },
  varietal: { names: "varietal variety variété 品種 豆種", beside: COFFEE },
  process: {
    names: "process processing traitement procédé 處理 處理法 精製",
    beside: `${COFFEE} ${NAME} method 方法 方式`,
  },
  roastDate: {
    hints: "roast roasted roasting torréfaction 烘焙 烘豆 焙煎",
    beside: `${DATE} ${COFFEE}`,
    fits: isDate,
  },
  photoIds: { hints: "photos photo 照片 相片 写真" },
  counter: {
    hints: "no n° id number index numéro 編號 序號 番号",
    fits: (cell) => /^\d+$/u.test(cell),
  },
};

export const guesser = createGuesser({
  fields: FIELDS,
  neutral: "my the of and at on iso out_of de du des la le et en sur の 的",
  contrary:
    "payment cup mug pre first drip drawdown pour milk room ambient air outside target planned max maximum average extraction pressure weather acidity sweetness bitterness body lait ambiante 室 気 氣 牛奶 ミルク",
  measureOf,
});

/** Tells a sheet of brews from one of beans or of gear beside it. */
export function isAboutBrewing(header: string): boolean {
  const field = guesser.guess(header)[0]?.field;
  return fieldNames(ENTRY_FIELDS, { inRecipe: true }).some((name) => name === field);
}
