import { BREWING_GUIDELINES, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { CELSIUS_OPTIONS, RATIO_OPTIONS, wordOptions } from "./figure-options.ts";
import type { QuizProse } from "./shape.ts";

const f = figuresIn("zh");
const { ratio, coffeeGrams } = RECIPES["pour-over"];

export const prose: QuizProse = {
  meta: {
    title: "咖啡知識測驗：從咖啡樹到杯中的八道題",
    description:
      "用八道關於產地、品種與沖煮的題目，測試你的咖啡知識。每題都附有解說，並帶你前往相關指南繼續閱讀。",
  },
  hero: {
    eyebrow: "知識測驗",
    title: "你有多了解咖啡？",
    lead: "八道題目，從咖啡樹問到杯中。不限時間，每個答案都會告訴你為什麼。",
  },
  alt: "幾個杯測碗與一支杯測匙",
  questions: {
    birthplace: {
      question: "阿拉比卡咖啡的故鄉是哪個國家？",
      options: ["巴西", "衣索比亞", "哥倫比亞", "印尼"],
      explanation:
        "衣索比亞西南部的高地森林裡，至今仍有野生的[[arabica|阿拉比卡]]。它從那裡傳到葉門，很久以後才抵達亞洲與美洲。",
      lessonLabel: "認識衣索比亞",
    },
    caffeine: {
      question: "同樣重量的豆子，哪一種咖啡因最多？",
      options: ["阿拉比卡", "賴比瑞卡", "羅布斯塔", "三者差不多"],
      explanation:
        "[[robusta|羅布斯塔]]的咖啡因約為[[arabica|阿拉比卡]]的兩倍，也高於賴比瑞卡。咖啡因能幫助植株抵禦蟲害，也會增加杯中的苦味。",
      lessonLabel: "認識羅布斯塔",
    },
    jasmine: {
      question: "哪個品種憑著茉莉花與佛手柑的香氣，在巴拿馬一舉成名？",
      options: ["波旁", "SL28", "鐵皮卡", "藝伎"],
      explanation:
        "藝伎源自衣索比亞，卻在巴拿馬的高山莊園打響名號。花香與茶一般輕盈的[[body|口感]]，使它成為最受追捧的咖啡之一。",
      lessonLabel: "認識藝伎",
    },
    natural: {
      question: "咖啡包裝上的「日曬」是什麼意思？",
      options: [
        "豆子留在整顆果實裡乾燥",
        "咖啡樹在沒有遮蔭的地方生長",
        "果實只在晴天採收",
        "豆子烘焙後再經陽光曝曬",
      ],
      explanation:
        "[[natural|日曬]]指的是處理法，而不是種植方式。果實整顆乾燥，風味通常比[[washed|水洗]]更富果香，口感也更厚實。",
      lessonLabel: "查閱「日曬」",
    },
    ratio: {
      question: "手沖咖啡適合從哪個粉水比開始？",
      options: wordOptions(RATIO_OPTIONS, f.ratio),
      explanation: `[[brew-ratio|粉水比]]為${f.ratio(ratio)}時，${f.grams(coffeeGrams)}咖啡粉要配${f.grams(coffeeGrams * ratio)}水。想濃一點就略減水量，想淡一點就略加。`,
      lessonLabel: "閱讀手沖指南",
    },
    temperature: {
      question: "哪個水溫適合大多數熱水沖煮？",
      options: wordOptions(CELSIUS_OPTIONS, f.celsius),
      explanation: `略低於沸點、${f.celsius(BREWING_GUIDELINES.celsius)}的水，能在適當時間內帶出甜感。水溫較低會減慢[[extraction|萃取]]，同樣的配方便可能又酸又薄。`,
      lessonLabel: "了解水溫",
    },
    bloom: {
      question: "手沖時為什麼要先注入少量的水，再稍等一會？",
      options: ["沖掉咖啡粉的苦味", "讓二氧化碳排出", "等壺裡的水降溫", "洗去部分咖啡因"],
      explanation:
        "烘焙後的咖啡含有二氧化碳，會把水推開。這段等待稱為[[bloom|悶蒸]]，先讓氣體排出，之後的注水才能均勻浸透咖啡粉。",
      lessonLabel: "查閱「悶蒸」",
    },
    sour: {
      question: "手沖時水流得很快，喝起來又酸又薄，應該先怎麼調整？",
      options: ["磨細一些", "磨粗一些", "降低水溫", "加快注水"],
      explanation:
        "流得快又偏酸，表示[[extraction|萃取]]不足。磨細能增加表面積並減慢水流，磨粗或降低水溫則只會萃取得更少。",
      lessonLabel: "了解研磨度",
    },
  },
  results: {
    expert: {
      title: "咖啡專家",
      text: "從咖啡樹到杯中，你都瞭如指掌。接著考考味蕾吧：同時沖兩個產地的豆子，再打開風味輪。",
    },
    good: {
      title: "表現很好",
      text: "基礎已經很穩。把答錯的地方讀一讀，其餘很快就能補上。",
    },
    "not-bad": {
      title: "還不錯",
      text: "你已掌握一些要點，花幾分鐘讀讀指南，就能把它們串連起來。",
    },
    "just-a-start": {
      title: "這只是開始",
      text: "沒有人天生就懂這些。挑一篇指南，照著沖一杯，再回來試一次。",
    },
  },
  reviewTitle: "值得再看一遍",
};
