import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";

/* Patterns for text in lower case and without accents. The first alternative that matches wins. */

const r = String.raw;

function oneOf(...patterns: string[]): string {
  return `(?:${patterns.join("|")})`;
}

const YOUBI = "(?:曜日?)?";
const WEEK = "(?:星期|禮拜|礼拜|週|周)";
const ENGLISH_DAY = "(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}";
const HOLIDAY = "(?:public |bank |national |nat'?l )?(?:holidays?|hols?)";
/** Away from other French, "mar" may be March. */
const MARDI = r`mar(?=.*(?:\dh|lun|mer|jeu|ven|sam|dim))|(?<=lun[^]*)mar`;
/** 假日 and 休日 take in the weekend, unless Sunday is named beside them. */
const DAYS_OFF = r`例?假日|休日(?=[ :\]】)]*\d)`;

function chinese(numeral: string): string {
  return `${WEEK}?${numeral}(?![月時點])`;
}

/** OpenStreetMap selectors, and the words for them. */
export const DAY_NAMES: Readonly<Record<string, string>> = {
  "Jan 01": r`new year'?s day|jan(?:uary)? 1(?:st)?(?![\d:])|1er janvier|元[日旦]|1月1日`,
  "Dec 25": "christmas day|25 decembre",
  PH: oneOf(
    `ph|${HOLIDAY}|(?:jours? )?feries?|祝?祭日|祝日?|公眾假[期日]|國定假日|紅日`,
    `(?<=(?<!平)日[及、・/]?)(?:${DAYS_OFF}|假期)`,
  ),
  "Sa,Su,PH": DAYS_OFF,
  "Mo,Tu,We,Th,Fr": "weekdays?|wkdys?|m-f|(?:en )?semaine|平日|[週周]間",
  "Sa,Su": "week-?ends?|wknds?|[週周]末",
  [WEEKDAYS.join()]:
    "daily|every ?day|7 days(?: a week)?|tous les jours|tlj|7 ?j? ?/ ?7j?|[毎每][日天]|全日",
  Mo: `mo|mon|mondays?|lun|lundis?|月${YOUBI}|${chinese("一")}`,
  Tu: `tu|tues?|tuesdays?|${MARDI}|mardis?|火${YOUBI}|${chinese("二")}`,
  We: `we|weds?|wednesdays?|mer|mercredis?|水${YOUBI}|${chinese("三")}`,
  Th: `th|thu|thurs?|thursdays?|jeu|jeudis?|木${YOUBI}|${chinese("四")}`,
  Fr: `fr|fri|fridays?|ven|vendredis?|金${YOUBI}|${chinese("五")}`,
  Sa: `sa|sat|saturdays?|sam|samedis?|土${YOUBI}|${chinese("六")}`,
  Su: `su|sun|sundays?|dim|dimanches?|${WEEK}[日天]|日${YOUBI}`,
};

/** Days that the words do not pin down, each with a selector that takes them in. */
export const VAGUE_DAYS: Readonly<Record<string, string>> = {
  "PH -1 day": oneOf(
    `(?:days? )?before ${HOLIDAY}|holiday eves?|veilles? de fetes?`,
    "祝日?前日?|(?:公眾)?假[期日]前夕",
  ),
  "Dec 26-Jan 07": oneOf(
    "(?:year-end(?: and |/| & ))?new year(?:'?s(?! day)|(?!'?s))(?: holidays?)?|year-end",
    "年末年始|お?正月",
  ),
  "Jan 19-Feb 28": "(?:lunar|chinese) new year|農曆新年|農曆年|春節|過年|除夕",
  "Aug 08-18": "obon|お盆",
};

const ORDINAL = "(?:[1-5](?:st|nd|rd|th|er|e|eme)|first|second|third|fourth|last|premier|dernier)";

export const NTH = oneOf(
  `${ORDINAL}(?:(?:, ?|/| ?& ?| and | et )${ORDINAL}){0,3}`,
  "第[1-5一二三四五](?:[・、,/.&]?第?[1-5一二三四五]){0,3}個?|最終|最後一個",
);

export const ALL_DAY = oneOf(
  "24/7|24 ?h ?/ ?24h?|24 ?(?:hours?|hrs?|heures|時間|小時)",
  r`(?<![-~a至到] ?)24h(?! ?[-~\d])`,
);

export const CLOSED = oneOf(
  `holidays?(?=: ?${ENGLISH_DAY})|regular holidays?|clos(?:ed|ing) days?|closed|off`,
  "fermee?s?|fermeture",
  "(?:定休|休業|休館|公休|店休|休店)日?|お?休み|休息日?|休日?",
);

export const BREAK = "(?:lunch )?break|pause|休憩|中休み|午休";

/** In "Tuesday if a holiday". */
export const IF_HOLIDAY = oneOf(
  `(?:if|when) (?:(?:it|${ENGLISH_DAY}) (?:is|falls on) |it's )?(?:a )?${HOLIDAY}`,
  "si (?:jour )?ferie",
  "(?:[月火水木金土]曜?日?が)?祝祭?日?(?:の場合|の際|の時|と重なる場合)は?|祝日は(?=翌)",
  "如?遇(?:國定|公眾)?假[日期]則?",
);

export const OPEN_IF_HOLIDAY = oneOf(
  `open ${IF_HOLIDAY}|open (?:on )?${HOLIDAY}(?=[,;)]|$)|unless (?:a )?${HOLIDAY}`,
  oneOf(IF_HOLIDAY, "(?<![・土日])祝祭?日?は?", "國定假日") +
    r`、?(?:通常|照常|正常)?[営營]業し?(?!時間|[ :]*\d)`,
);

export const NEXT_DAY = r`(?:the )?(?:next|following) day|lendemain|(?:翌|隔)日(?! ?\d)`;

export const LATER_DAY = oneOf(
  "(?:the )?(?:next|following) (?:weekday|business day)",
  "翌平日|翌営業日|順延",
);

export const LAST_ORDER = oneOf(
  "l[./]? ?o|last (?:orders?|call|entry|admission)|kitchen closes",
  "dernieres? commandes?|dernier service",
  "ラスト・?オーダー|オーダーストップ|最終(?:入店|入場|受付|注文)",
  "最[後晚](?:點餐|點單|收客|入場|入座|落單)(?:時間)?|截單",
);

/** A part of the business, whose hours stand beside those of the others. */
export const SERVICE = oneOf(
  "(?:cafe|coffee|bar|pub|lunch|dinner|morning)(?: ?time)?|(?:tea|day|night) ?time",
  "breakfast|brunch|food|drinks?|kitchen|restaurant|take-?(?:out|away)|dejeuner|diner",
  "(?:カフェ|バー|パブ|ランチ|ディナー|モーニング|ティー)(?:タイム)?",
  "喫茶|フード|ドリンク|料理|お?食事|テイクアウト",
  "咖啡|酒吧|早午餐|[早午晚]餐|下午茶",
);

/** Closings that no calendar tells: the stated times are the most that the shop is open. */
export const IRREGULAR = oneOf(
  "irregular(?:ly)?(?: (?:holidays?|closures?|closings?|clos(?:ing|ed) days|days off|closed))?",
  "occasional(?:ly closed| closures?)|fermetures? exceptionnelles?",
  "(?:その)?他?(?:不定期?休み?|臨時休業)(?:あり|有り?)?",
  "不定[期時]?(?:公休|店休|休息|休)|(?<=休日?[ :]{0,2})不定期?",
  "(?<=定休日[ :]{0,2})[^ ,;()]{1,20}に準(?:ずる|じる)",
);

/** The stated times are rough, or may be cut short. */
export const ROUGHLY = oneOf(
  "approx(?:imately)?|around|about|roughly|typically|usually|environ|vers|頃|ごろ|約|左右",
  "(?:or )?(?:until |till )?sold out",
  "(?:売り?切れ?|[な無]くなり)次第(?:終了|閉店)|[售賣]完(?:為止|即止)",
);

export const VARIES = oneOf(
  "var(?:y|ies)|(?:shorter|longer|earlier|later|reduced|different)(?: hours)?",
  "variables?|不定[期時]?|不固定",
);

/** Says that no day is a closing day. */
export const NEVER_CLOSED = oneOf(
  "no (?:regular )?(?:holidays|closing days)|year-round",
  "定休日?[ :]*(?:なし|(?:年中)?無休|無し?)|(?:年中|全年)?無休|無公休日?|日曜営業",
);

const BEFORE_CLOSING = oneOf(
  r`\d\d ?min(?:ute)?s?\.? before(?: clos(?:e|ing))?`,
  r`(?:閉店の?)?\d\d分前|打烊前\d\d分鐘`,
);

/** Notes that say nothing of when the shop is open. */
export const HARMLESS_NOTE = oneOf(
  `${LAST_ORDER}[.:は ]{0,2}${BEFORE_CLOSING}`,
  r`(?:no|\d{1,3}[- ]?(?:hour|hr|minute|min))(?: time| seat(?:ing)?| stay)? limit`,
  r`\d{1,3}(?:時間|分)制|不限時`,
  r`(?<=\()(?:take-?(?:out|away) only|テイクアウトのみ)(?=\))`,
  "(?:mall|building) hours|cash only|cashless(?: only)?|現金のみ",
  "(?:free )?wi-?fi|(?:no|non)[- ]smoking|(?:全席|店内)?禁煙",
  "non-?stop|(?:service |en )continu|sans interruption|通し営業",
);

export const FILLER = oneOf(
  "or(?= the)|from|on|at|and|every|only|instead|of (?:the|each|every) month",
  r`(?<=[1-9]h(?:\d\d)? )du matin|du mois|du|de|les?|et`,
  "まで|翌(?=.曜)|毎週|毎月(?=第|最)|のみ|ただし|但し|[はが]",
  "每個?月的?(?=第|最)|每?逢|每(?=週|周|星期)|固定|唯有|[是為及和與]",
  r`[ ・·:&.'[\]【】<>]`,
);
