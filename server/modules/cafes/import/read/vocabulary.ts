/** The words by which lists name a café's columns, in four languages. */
import {
  type BaseField,
  type ListField,
  TRANSLATED_FIELDS,
} from "#server/domain/cafes/list-fields.ts";
import type { Locale } from "#server/domain/locales.ts";
import { createGuesser, type FieldWords } from "#server/platform/tables/guess.ts";
import { readPrice } from "./details/facts.ts";
import { yesOrNo } from "./details/yes-or-no.ts";
import { parseDegrees, parsePoint } from "./position.ts";

const PLACE =
  "cafe coffee_shop shop store place venue establishment établissement commerce 咖啡店 店 店舖 店鋪 店家 商店 店舗 カフェ";
const BUSINESS = "business restaurant premises location site 商戶 餐廳 施設 営業所";
const NAME = "name nom 名 名稱 名称 名前";
/** A firm's legal name, which is seldom the one over its door. */
const COMPANY = /\b(?:llc|inc|corp|ltd|limited|sarl|sas|gmbh)\.?$|株式会社|有限会社|有限公司/iu;

const DEGREES = { fits: (value: string) => parseDegrees(value) !== undefined, isTelling: true };
const FEATURE = { fits: (value: string) => yesOrNo(value) !== undefined };
const AXIS = "coordinate coordinates coord coords point geometry location position gps 座標";

const BASE_FIELDS: Record<BaseField, FieldWords> = {
  name: {
    names: `${NAME} dba doing_business_as 屋号 分店名稱`,
    hints: `${PLACE} enseigne title titre libellé raison_sociale`,
    beside: `${PLACE} trading trade commercial display`,
    lesser: BUSINESS,
    fits: (value) => !COMPANY.test(value),
  },
  address: {
    names: "address addr adresse 地址 住所 所在地",
    beside: `${PLACE} ${BUSINESS} street full line complète postale 連結表記`,
    lesser: "building",
  },
  district: {
    names:
      "district neighborhood neighbourhood suburb arrondissement quartier 地區 區域 分區 行政區 地区 エリア",
    hints: "borough boro area ward 區 区 市区町村",
    beside: `${NAME} addr address`,
  },
  description: {
    names: "descriptif présentation 描述 簡介 介紹 說明 説明 概要 紹介",
    hints: "description desc about",
    beside: `${PLACE} short`,
  },
  latitude: {
    ...DEGREES,
    names: "latitude lat 緯度 北緯",
    hints: "y northing",
    beside: `${AXIS} ${PLACE} address`,
  },
  longitude: {
    ...DEGREES,
    names: "longitude lon lng long 經度 経度 東經 東経",
    hints: "x easting",
    beside: `${AXIS} ${PLACE} address`,
  },
  coordinates: {
    names:
      "coordinates coords lat_lon lat_lng lat_long latitude_longitude lon_lat lng_lat long_lat longitude_latitude geoloc geolocation gps geometry geom wkt coordonnées géolocalisation 座標 坐標 經緯度 緯度経度",
    hints: "location position point localisation 位置",
    beside: "geo 2 d",
    fits: (value) => parsePoint(value) !== undefined,
    isTelling: true,
  },
  id: {
    hints:
      "id identifier uuid ref reference identifiant 編號 識別碼 管理番号 store_number store_code 分店編號 店舗番号 店舗コード",
    beside: PLACE,
  },
  housenumber: {
    names: "house_number street_number numéro_de_voie 門牌 番地",
    hints: "building building_number house",
    beside: "addr",
    fits: (value) => /^\d\S*( \S+)?$/u.test(value),
  },
  street: { names: "addr_street address_street", hints: "street rue voie 街道", beside: NAME },
  postcode: {
    names: "postcode postal_code zip zip_code code_postal 郵遞區號 郵便番号",
    hints: "cp",
    beside: `${BUSINESS} addr address`,
  },
  brand: { hints: "brand marque 品牌 ブランド chain chaîne 連鎖 チェーン", beside: NAME },
  branch: { hints: "branch succursale 分店 門市 支店", beside: NAME },
  cuisine: { names: "cuisine cuisines 菜式 菜系 料理", beside: "type description" },
  category: {
    names: "category categories catégorie 類別 分類 業種 ジャンル カテゴリ カテゴリー",
    hints: "type types kind genre folder 類型 種類 種別",
    beside: `${NAME} ${PLACE} ${BUSINESS} primary main`,
  },
  status: { names: "status statut 狀態 状態 状況", hints: "état", beside: `${PLACE} ${BUSINESS}` },
  price: {
    names: "price prix 價位 価格",
    beside: "range level gamme 帯",
    fits: (value) => readPrice(value) !== undefined,
    isTelling: true,
  },
  hours: {
    names: "hours opening_times open_time horaires heures 營業時間 開放時間 営業時間",
    beside: `${PLACE} ${BUSINESS} opening open trading ouverture`,
  },
  closed_days: {
    hints: "closed_days closed_on days_closed jours_de_fermeture 定休日 休業日 公休日 公休",
  },
  website: {
    names: "website homepage site_web site_internet 網站 官網 網址 ウェブサイト ホームページ",
    hints: "url web link lien",
    beside: `${PLACE} ${BUSINESS} contact official`,
  },
  wifi: { ...FEATURE, names: "wifi internet wlan 無線網路 無線上網 無線lan", beside: "access" },
  sockets: {
    ...FEATURE,
    names: "sockets socket power outlets outlet plugs prises 插座 電源 コンセント",
    beside: "électriques supply",
  },
  outdoor_seating: {
    ...FEATURE,
    names: "outdoor terrace terrasse patio 戶外 露天 テラス",
    beside: "seating 座位 席",
  },
  dogs: {
    ...FEATURE,
    names: "dogs dog pets pet chiens animaux 寵物 ペット",
    beside: "friendly 友善 可",
  },
  quiet: { ...FEATURE, names: "quiet calme 安靜 寧靜 静か" },
  step_free: {
    ...FEATURE,
    names: "step_free wheelchair pmr plain_pied 無障礙 バリアフリー 車椅子 車いす",
    beside: "access accessible accès 通道",
  },
  filter_coffee: {
    ...FEATURE,
    names: "filter_coffee pour_over café_filtre 手沖 手沖咖啡 ハンドドリップ ドリップコーヒー",
    beside: "drink",
  },
  beans_for_sale: {
    ...FEATURE,
    names:
      "beans_for_sale sells_beans retail_beans vente_de_café vente_de_grains 咖啡豆販售 售賣咖啡豆 豆販売",
    beside: "コーヒー",
  },
  date: {
    hints: "date updated update modified mise_à_jour 日期 日付 更新",
    beside: "date last check at 日 日期 最終",
  },
};

/** What marks a header as being in one language: "Name (EN)", "中文名稱", "名称_英語". */
const LANGUAGE_MARKS: Readonly<Record<Locale, string>> = {
  en: "en eng english en_anglais anglais 英文 英語 英語表記",
  fr: "fr french en_français français 法文 フランス語",
  zh: "zh zh_hant zh_hk zh_tw tc chi chinese chinois 中文 繁體 中国語",
  ja: "ja jp japanese japonais 日文 日本語",
};

const translated = TRANSLATED_FIELDS.map(({ field, base, locale }) => [
  field,
  { ...BASE_FIELDS[base], needs: LANGUAGE_MARKS[locale] },
]);

export const guesser = createGuesser({
  fields: { ...BASE_FIELDS, ...Object.fromEntries(translated) } as Record<ListField, FieldWords>,
  neutral: "has is available allowed ok the of in de du des la le wgs の",
  contrary:
    "no not fee paid banned payment owner user file station authority contact email mail mailing billing ip phone city country happy kitchen password monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun weekday weekend holiday min max kana カナ 法人",
});
