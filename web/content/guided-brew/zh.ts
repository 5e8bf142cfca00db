import { BREWING_GUIDELINES as GUIDE } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "./shape.ts";

const f = figuresIn("zh");

export const prose: GuidedBrewProse = {
  meta: {
    title: "沖煮計時器：算好粉水比，一步步沖咖啡",
    description:
      "從六種沖煮方式中選一種，設定份量，再跟著計時器操作；每一步該做什麼、該注多少水，都一目了然。",
  },
  hero: {
    eyebrow: "沖煮計時器",
    title: "你專心注水，時間交給我們",
    lead: "選好沖法和份量，配方便會自動換算，計時器再帶你一步步完成。",
  },
  headings: {
    recipe: "你的配方",
    equipment: "所需器具",
    preparation: "開始計時之前",
    steps: "沖煮步驟",
    otherMethods: "試試其他沖法",
  },
  grinds: {
    fine: "細研磨",
    "medium-fine": "中細研磨",
    medium: "中研磨",
    "medium-coarse": "中粗研磨",
    coarse: "粗研磨",
  },
  methods: {
    "pour-over": {
      meta: {
        title: "手沖計時器與粉水比計算",
        description:
          "算出手沖所需的咖啡粉與水量，再跟著計時器完成悶蒸、兩段注水和過濾，每次注水都會顯示目標重量。",
      },
      name: "手沖",
      summary: "一次悶蒸、兩段注水，沖出清澈芬芳的一杯。",
      alt: "熱水從手沖壺注入濾杯",
      equipment: ["濾杯與濾紙", "分享壺或馬克杯", "熱水壺，細口壺更佳", "磨豆機", "電子秤"],
      preparation: [
        "燒水，多準備一些用來沖濕濾紙。[[gooseneck-kettle|細口壺]]最容易控制水流。",
        "沖濕濾杯裡的濾紙，倒掉分享壺裡的水。",
        "把咖啡豆磨成中細粉，倒入濾杯鋪平。",
        "把分享壺連同濾杯放上電子秤，歸零。",
      ],
      steps: {
        bloom: {
          title: "悶蒸",
          instruction: "注水至目標重量，浸濕所有咖啡粉，然後等它膨脹、冒泡。",
        },
        "first-pour": { title: "第一段注水", instruction: "由中心向外緩緩繞圈，避免沖到濾紙。" },
        "second-pour": {
          title: "第二段注水",
          instruction: "以更小、更輕柔的圈注入剩下的水，再輕搖濾杯一下，讓粉床平整。",
        },
        drawdown: {
          title: "等待濾完",
          instruction: "放下水壺等候。水流變成一滴一滴時，便可移開濾杯。",
        },
      },
      closing: "搖勻後倒出。稍涼時再喝一口，甜感會在那時浮現。",
    },
    "french-press": {
      meta: {
        title: "法式濾壓壺計時器與粉水比計算",
        description:
          "算出法式濾壓壺所需的咖啡粉與水量，再跟著計時器注水、浸泡、撈沫、下壓，沖出厚實而少渣的咖啡。",
      },
      name: "法式濾壓壺",
      summary: "一次注水，靜靜等候，換來圓潤厚實的一杯。",
      alt: "正在浸泡咖啡的玻璃法式濾壓壺",
      equipment: ["法式濾壓壺", "湯匙", "熱水壺", "磨豆機", "電子秤"],
      preparation: [
        "燒水，倒少許溫壺，再把水倒掉。",
        "把咖啡豆磨成粗粉，倒入壺中。用[[burr-grinder|刀盤式磨豆機]]，細渣會比較少。",
        "把壺放上電子秤，歸零。",
      ],
      steps: {
        pour: { title: "注水", instruction: "一口氣注入全部的水，別留下乾粉。" },
        steep: { title: "浸泡", instruction: "蓋上壺蓋，先不要下壓，讓它靜置。" },
        skim: {
          title: "破渣、撈沫",
          instruction: "輕輕攪開表面的粉層，讓咖啡粉下沉，再撈走浮沫。",
        },
        press: {
          title: "下壓",
          instruction: "把壺移離電子秤，緩緩壓下濾網，停在粉層上方。切勿硬壓。",
        },
      },
      closing: "立即倒出享用，帶渣的最後一小口就留在壺裡。",
    },
    aeropress: {
      meta: {
        title: "愛樂壓計時器與粉水比計算",
        description:
          "算出愛樂壓所需的咖啡粉與水量，再跟著計時器注水、攪拌、浸泡、下壓，做出一杯順滑而濃郁的咖啡。",
      },
      name: "愛樂壓",
      summary: "短暫浸泡，輕輕一壓，順滑而濃郁。",
      alt: "架在馬克杯上的愛樂壓",
      equipment: ["愛樂壓與濾紙", "穩固的馬克杯", "攪拌棒或湯匙", "熱水壺", "磨豆機", "電子秤"],
      preparation: [
        "燒水。[[roast-level|烘焙度]]淺，水溫高一些；烘焙度深，水溫低一些。",
        "沖濕濾蓋裡的濾紙，旋緊後把壺身架在杯上。標準款只裝得下一杯，份量更多需用加大款。",
        "把咖啡豆磨成中細粉，倒入壺身。",
        "連杯放上電子秤，歸零。",
      ],
      steps: {
        pour: { title: "注水", instruction: "一次注入全部的水。有少許滴進杯裡是正常的。" },
        stir: { title: "攪拌、封口", instruction: "輕輕攪拌，再把壓筒淺淺插入壺口，止住滴漏。" },
        steep: { title: "浸泡", instruction: "靜置等候，趁這時小心地把整組器具從電子秤移到桌面。" },
        press: { title: "下壓", instruction: "扶穩杯子，緩慢而平均地下壓，聽到嘶嘶聲便停。" },
      },
      closing: "先喝原味；想淡一點，再加些熱水。",
    },
    siphon: {
      meta: {
        title: "虹吸壺計時器與粉水比計算",
        description:
          "算出虹吸壺所需的咖啡粉與水量，再跟著計時器從投粉、攪拌到回流，煮出一杯滾燙、清澈而芬芳的咖啡。",
      },
      name: "虹吸壺",
      summary: "玻璃、火焰，加上一點物理，煮出絲滑芬芳的一杯。",
      alt: "小火上的玻璃虹吸壺",
      equipment: ["虹吸壺與濾器", "加熱爐", "木製攪拌棒", "熱水壺", "磨豆機", "電子秤"],
      preparation: [
        "沖洗濾器，勾在上壺正中央。把咖啡豆磨成中等粗細。",
        "秤好熱水，倒入下壺。外壁務必擦乾，否則玻璃可能破裂。",
        "點火，把上壺斜放在下壺上，讓珠鏈浸在水中。氣泡沿珠鏈冒起時，扶正插緊。",
        "水升到上壺後，把火調小至剛好撐住水位，[[extraction|萃取]]才會平穩均勻。全程不要離開火源。",
      ],
      steps: {
        "add-coffee": {
          title: "投粉",
          instruction: "倒入咖啡粉，用攪拌棒壓入水中，直到全部浸濕。",
        },
        steep: { title: "浸泡", instruction: "維持穩定的小火。液面應該平靜，不冒大泡。" },
        stir: { title: "熄火、攪拌", instruction: "移開加熱爐並熄火，輕輕攪拌幾圈，別碰到濾器。" },
        drawdown: {
          title: "回流",
          instruction: "下壺冷卻時會把咖啡吸回來。冒出一陣氣泡，就表示完成了。",
        },
      },
      closing: "握穩支架，輕輕取下上壺再倒出。咖啡很燙，請稍等一下再喝。",
    },
    "cold-brew": {
      meta: {
        title: "冷萃計時器與粉水比計算",
        description:
          "算出一瓶冷萃所需的咖啡粉與水量，讓計時器記下冷藏浸泡的時間，隔天再過濾成甘甜溫潤、適合加冰享用的咖啡。",
      },
      name: "冷萃",
      summary: "冷水加上冷藏一夜，換來甘甜溫潤的一杯。",
      alt: "在玻璃容器中浸泡的冷萃咖啡",
      equipment: ["有蓋的玻璃罐", "湯匙", "濾杯與濾紙", "乾淨的瓶子", "磨豆機", "電子秤"],
      preparation: [
        "把咖啡豆磨成粗粉。中等[[roast-level|烘焙度]]偏向巧克力風味，淺焙則偏果香。",
        "把粉倒入乾淨的罐子，備好冷的飲用水。",
        "把罐子放上電子秤，歸零。",
      ],
      steps: {
        pour: { title: "注水、攪拌", instruction: "倒入全部冷水，攪拌至沒有乾粉。" },
        steep: {
          title: "冷藏浸泡",
          instruction: "蓋好罐子，放入冰箱冷藏。多一小時或少一小時，差別不大。",
        },
        filter: {
          title: "過濾",
          instruction: "透過沖濕的濾紙緩緩倒入瓶中。沉渣留在罐底，不要擠壓咖啡粉。",
        },
      },
      closing: "加冰享用，可隨喜好加水或牛奶。剩下的請冷藏，並在幾天內喝完。",
    },
    espresso: {
      meta: {
        title: "濃縮咖啡計時器與粉液比計算",
        description:
          "設定咖啡粉的份量，查看杯中應達到的重量，再從預浸到最後一滴為濃縮咖啡計時，讓好喝的那一杯每天都能重現。",
      },
      name: "濃縮咖啡",
      summary: "細粉遇上高壓，萃出濃稠如糖漿的一小杯。",
      alt: "濃縮咖啡流入小杯",
      equipment: ["義式咖啡機與沖煮把手", "義式磨豆機", "填壓器", "小杯", "電子秤"],
      preparation: [
        "讓咖啡機和把手充分預熱，再擦乾粉碗。",
        "細研磨，粉量要配合粉碗。打散結塊並水平填壓，以免出現[[channeling|通道效應]]。",
        "讓沖煮頭短暫放水，再扣上把手。",
        "把杯子放上電子秤歸零，同時啟動咖啡機和計時器。",
      ],
      steps: {
        "pre-infusion": {
          title: "預浸",
          instruction: "讓水浸透粉餅；機器許可的話，使用低壓。這時應該幾乎還沒有咖啡滴出。",
        },
        extraction: {
          title: "萃取",
          instruction: "看重量，別只看時間。快到目標時就停，最後幾滴會補足差額。",
        },
      },
      closing: `喝之前先攪勻。目標是${f.seconds(GUIDE.espressoSeconds)}：流得太快就磨細，太慢就磨粗。`,
    },
  },
};
