/** What the notes call Beanconqueror's values. */
import type { Locale, Translated } from "#server/domain/locales.ts";

const COLONS: Translated = { en: ": ", fr: "\u00a0: ", zh: "：", ja: "：" };

/** In English, French, Chinese and Japanese. */
const LABELS = new Map(
  Object.entries({
    rating: "Rating|Note|評分|評価",
    flavors: "Flavors|Arômes|風味|フレーバー",
    favourite: "Favorite|Favori|最愛|お気に入り",

    best_brew: "Best brew|Meilleure préparation|最佳沖煮|ベストの抽出",
    bean_weight_in:
      "Beans before grinding (g)|Grains avant mouture (g)|研磨前豆重（g）|挽く前の豆の量（g）",
    brew_quantity_type: "Unit of the water|Unité de l’eau|水量單位|湯量の単位",
    brew_beverage_quantity_type: "Unit of the drink|Unité de la boisson|咖啡液單位|抽出量の単位",
    brew_temperature_time: "Heating time|Temps de chauffe|加熱時間|加熱時間",
    coffee_concentration: "Concentration|Concentration|濃度|濃度",
    coffee_first_drip_time: "First drip|Première goutte|第一滴時間|最初の一滴",
    mill_speed: "Grinder speed|Vitesse du moulin|磨豆機轉速|ミルの回転数",
    mill_timer: "Grinding time|Temps de mouture|研磨時間|挽いた時間",
    preparationDeviceBrew: "Machine|Machine|咖啡機|マシン",
    pressure_profile: "Pressure profile|Profil de pression|壓力曲線|圧力プロファイル",
    tools: "Tools|Accessoires|配件|道具",
    vessel_name: "Vessel|Récipient|容器|容器",
    vessel_weight: "Vessel’s weight (g)|Poids du récipient (g)|容器重量（g）|容器の重さ（g）",
    water: "Water|Eau|用水|水",
    water_name: "Water|Eau|用水|水",

    bean_roast_information: "Roasting|Torréfaction|烘焙紀錄|焙煎の記録",
    bean_roasting_type: "Roasted for|Torréfié pour|烘焙用途|焙煎の用途",
    beanMix: "Mix|Composition|配豆|配合",
    bestDate: "Best before|À consommer de préférence avant|最佳賞味期|賞味期限",
    buyDate: "Bought|Date d’achat|購買日期|購入日",
    certification: "Certification|Certification|認證|認証",
    co2e_kg: "CO₂e (kg)|CO₂e (kg)|CO₂e（kg）|CO₂e（kg）",
    cupping_points: "Cupping points|Score de dégustation|杯測分數|カッピングスコア",
    ean_article_number: "Article number|Référence|商品編號|商品番号",
    elevation: "Elevation|Altitude|海拔|標高",
    farmer: "Farmer|Producteur|生產者|生産者",
    fob_price: "FOB price|Prix FOB|離岸價|FOB価格",
    frozenDate: "Frozen|Date de congélation|冷凍日期|冷凍日",
    frozenId: "Freezer label|Étiquette de congélation|冷凍編號|冷凍ラベル",
    frozenNote: "Freezer note|Note de congélation|冷凍備註|冷凍メモ",
    frozenStorageType: "Frozen in|Contenant de congélation|冷凍容器|冷凍容器",
    harvest_time: "Harvest|Récolte|採收期|収穫時期",
    openDate: "Opened|Date d’ouverture|開封日期|開封日",
    percentage: "Share (%)|Part (%)|比例（%）|配合率（%）",
    purchasing_price: "Purchase price|Prix d’achat|收購價|買付価格",
    roast: "Roast|Torréfaction|烘焙度|焙煎度",
    roast_custom: "Roast|Torréfaction|烘焙度|焙煎度",
    roast_range: "Degree of roast|Degré de torréfaction|烘焙深淺|焙煎の深さ",
    roastingDate: "Roasted|Date de torréfaction|烘焙日期|焙煎日",
    unfrozenDate: "Thawed|Date de décongélation|解凍日期|解凍日",
    url: "Website|Site web|網址|ウェブサイト",

    cupping: "Cupping|Dégustation|杯測|カッピング",
    body: "body|corps|醇厚度|ボディ",
    brightness: "brightness|vivacité|明亮度|明るさ",
    clean_cup: "clean cup|netteté|乾淨度|クリーンカップ",
    complexity: "complexity|complexité|複雜度|複雑さ",
    cuppers_correction: "cupper’s correction|correction du dégustateur|杯測者修正|カッパーの補正",
    dry_fragrance: "dry fragrance|parfum à sec|乾香|フレグランス",
    finish: "finish|finale|餘韻|後味",
    flavor: "flavor|saveur|風味|フレーバー",
    sweetness: "sweetness|douceur|甜度|甘さ",
    uniformity: "uniformity|uniformité|一致性|均一性",
    wet_aroma: "wet aroma|arôme infusé|濕香|アロマ",
  }),
);

/** Picks from words that are written as in `LABELS`. */
export function wordIn(words: string, locale: Locale): string {
  const [en = "", fr = en, zh = en, ja = en] = words.split("|");
  return ({ en, fr, zh, ja } satisfies Translated)[locale];
}

/** A key that we do not know is its own label. */
export function labelOf(key: string, locale: Locale): string {
  const words = LABELS.get(key);
  return words ? wordIn(words, locale) : key;
}

export function labelled(key: string, text: string, locale: Locale): string {
  return labelOf(key, locale) + COLONS[locale] + text;
}
