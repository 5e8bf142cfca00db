import { SITE } from "#server/domain/site-name.ts";
import type { HomeProse } from "./shape.ts";

export const prose: HomeProse = {
  meta: {
    title: "認識咖啡、沖好咖啡、找到好咖啡店",
    description:
      "了解咖啡種在哪裡、風味從何而來。跟著計時器一步步沖煮，用咖啡日記記下每一杯，再到城市地圖上尋找咖啡店。",
  },
  hero: {
    eyebrow: "從山坡到杯中",
    title: "好咖啡，從好奇開始",
    lead: "認識咖啡豆的來歷，有把握地沖好每一杯，再把喝到的味道說出來。",
    varietiesButton: "探索咖啡種類",
    brewingButton: "學習沖煮",
    alt: "太陽與梯田山丘前的一杯咖啡和一根咖啡枝",
  },
  course: {
    eyebrow: "咖啡課程",
    title: "用一個月，從第一杯到沖得有把握",
    lead: "二十四節短課，每節都有能在自家廚房沖煮或品嘗的練習。完全免費，不必註冊。",
    button: "開始第一課",
    link: "剛入門？從免費課程開始",
    nextLink: "繼續上課：",
    nextEyebrow: "你的下一課",
    nextButton: "開始閱讀",
    practiceButton: "複習五題",
    outlineButton: "查看所有課程",
  },
  lifestyleQuiz: {
    eyebrow: "生活風格測驗",
    title: "哪一款咖啡最像你？",
    lead: "回答六道關於習慣與口味的問題，看看你是波旁、鐵皮卡、SL28還是藝伎。答案沒有對錯。",
    button: "找出我的咖啡",
    alt: "窗邊有咖啡相伴的寧靜早晨",
  },
  originMap: {
    title: "咖啡帶上的七個產地",
    lead: "海拔、雨水和當地的做法，都會在豆子上留下印記。選一個國家，看看那裡的咖啡怎樣種、味道如何。",
    alt: "標示七個咖啡生產國的世界地圖",
  },
  features: {
    title: "三條入門路線",
    lead: "從豆子、沖煮或風味開始都可以，三條路彼此相通。",
    items: {
      varieties: {
        title: "認識咖啡豆",
        text: "阿拉比卡與羅布斯塔有什麼不同？包裝上的「耶加雪菲」又透露了什麼？",
        link: "認識六種咖啡",
        alt: "結著紅色果實、開著白花的咖啡枝",
      },
      brewing: {
        title: "沖一杯好咖啡",
        text: "手沖、法式濾壓壺和愛樂壓各有五個步驟，還有左右每一杯味道的五個變因。",
        link: "閱讀沖煮指南",
        alt: "正在用濾杯手沖的咖啡",
      },
      "flavor-wheel": {
        title: "說出杯中風味",
        text: "從「果香」一路找到「黑醋栗」，風味輪帶你一步步說得更準確。",
        link: "打開風味輪",
        alt: "被水果、花朵和香料環繞的一杯咖啡",
      },
    },
  },
  knowledgeQuiz: {
    eyebrow: "知識測驗",
    title: "你有多懂咖啡？",
    lead: "八道題目，從咖啡樹問到咖啡杯。每題都有解說，答錯也有收穫。",
    button: "開始測驗",
    alt: "杯測碗與杯測匙",
  },
  featured: {
    title: "先從這三款喝起",
    lead: "一款芬芳，一款均衡，一款溫潤。最喜歡哪一款，就從那裡繼續探索。",
    items: {
      yirgacheffe: {
        name: "耶加雪菲",
        line: "來自衣索比亞高地的茉莉與檸檬香，輕盈如茶。",
        alt: "高架曬豆棚，配上茉莉花與檸檬",
      },
      colombia: {
        name: "哥倫比亞",
        line: "安地斯山的焦糖與紅色水果風味，什麼時候喝都合適。",
        alt: "安地斯山坡上一座有陽台的農舍",
      },
      kona: {
        name: "科納",
        line: "產自夏威夷的火山坡，順滑而帶堅果香。",
        alt: "俯瞰大海的火山坡上種著咖啡樹",
      },
    },
    link: "查看全部六種咖啡",
  },
  guidedBrew: {
    eyebrow: "沖煮計時器",
    title: "你來燒水，我們計時",
    lead: "選好器具和份量，計時器便會算出粉量與水量，再提示你何時注水、注到多少克。",
    button: "開始沖煮",
    alt: "在法式濾壓壺中浸泡的咖啡",
  },
  cities: {
    title: "在家或旅途中，都找得到咖啡店",
    lead: "有些日子，只想喝別人沖的咖啡。選一個城市，看看附近有哪些店、哪些正在營業。",
    alt: "有遮陽篷的咖啡店門面",
  },
  newsletter: {
    title: "一封配咖啡讀的信",
    lead: `不定期寄上產地故事、沖煮心得和${SITE}的最新消息，隨時可以取消訂閱。`,
  },
};
