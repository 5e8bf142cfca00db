/** Finds our origins, varietals and processes in what a member copies from a bag's label. */
import {
  ORIGIN_IDS,
  type OriginId,
  type Process,
  PROCESSES,
  VARIETAL_IDS,
  type VarietalId,
} from "#server/domain/school/coffees.ts";
import { foldText } from "#server/domain/search-text.ts";

/** In all four languages, with Hong Kong's forms and the regions that labels name alone. */
const ORIGIN_NAMES: Record<OriginId, string> = {
  ethiopia:
    "Ethiopia|Ethiopian|Éthiopie|衣索比亞|埃塞俄比亞|エチオピア|Yirgacheffe|耶加雪菲|イルガチェフェ|Sidama|Sidamo|Guji",
  colombia: "Colombia|Colombian|Colombie|哥倫比亞|コロンビア|Huila",
  brazil: "Brazil|Brazilian|Brasil|Brésil|巴西|ブラジル",
  kenya: "Kenya|Kenyan|肯亞|肯尼亞|ケニア|Nyeri",
  guatemala: "Guatemala|Guatemalan|瓜地馬拉|危地馬拉|グアテマラ|グァテマラ|ガテマラ|Huehuetenango",
  "costa-rica": "Costa Rica|Costa Rican|哥斯大黎加|哥斯達黎加|コスタリカ|Tarrazú",
  indonesia:
    "Indonesia|Indonesian|Indonésie|印尼|印度尼西亞|インドネシア|Sumatra|蘇門答臘|スマトラ|Sulawesi|Mandheling|曼特寧|マンデリン",
};

const VARIETAL_NAMES: Record<VarietalId, string> = {
  bourbon: "Bourbon|波旁|ブルボン",
  typica: "Typica|鐵皮卡|ティピカ",
  sl28: "SL28|SL 28",
  geisha: "Geisha|Gesha|藝伎|藝妓|瑰夏|ゲイシャ",
};

const PROCESS_NAMES: Record<Process, string> = {
  washed: "washed|lavé|lavée|水洗|ウォッシュト|ウォッシュド",
  natural: "natural|nature|naturel|日曬|日晒|ナチュラル",
  honey: "honey|蜜處理|ハニー",
  "wet-hulled": "wet-hulled|giling basah|déparchage humide|濕刨|スマトラ式",
};

type Recognizer<Id> = (text: string | null | undefined) => Id[];

/** A name in Latin letters must be a whole word; Chinese and Japanese have no spaces to go by. */
function recognizer<Id extends string>(
  ids: readonly Id[],
  names: Record<Id, string>,
): Recognizer<Id> {
  const patterns = ids.map((id) => {
    const alternatives = names[id]
      .split("|")
      .map(foldText)
      .map((name) => (/^[a-z]/.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
    return { id, pattern: new RegExp(alternatives.join("|")) };
  });
  return (text) => {
    const folded = foldText(text ?? "");
    return patterns.filter(({ pattern }) => pattern.test(folded)).map(({ id }) => id);
  };
}

export const originsIn = recognizer(ORIGIN_IDS, ORIGIN_NAMES);
export const varietalsIn = recognizer(VARIETAL_IDS, VARIETAL_NAMES);
export const processesIn = recognizer(PROCESSES, PROCESS_NAMES);

/** Null for none, and for a blend of several. */
export function soleOf<Id>(ids: readonly Id[]): Id | null {
  return ids.length === 1 ? (ids[0] ?? null) : null;
}
