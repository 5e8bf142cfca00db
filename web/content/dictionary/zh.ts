import { BREWING_GUIDELINES as GUIDE, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { DictionaryProse } from "./shape.ts";

const f = figuresIn("zh");

export const prose: DictionaryProse = {
  meta: {
    title: "咖啡詞典：必懂的咖啡術語",
    description:
      "從酸質到風土，收錄咖啡豆包裝和咖啡店菜單上的常見詞彙，每條都有淺白的定義，並說明它如何影響你的咖啡。",
  },
  hero: {
    eyebrow: "咖啡詞典",
    title: "讀懂咖啡的語言",
    lead: "包裝上、菜單裡、咖啡師口中的那些詞，對你手上這杯咖啡究竟意味著什麼。",
    alt: "攤開的書和咖啡豆",
  },
  inPracticeTitle: "實際應用",
  categories: {
    taste: "味道",
    brewing: "沖煮",
    variety: "品種",
    equipment: "器具",
    processing: "處理法",
    roasting: "烘焙",
    origin: "產地",
    tasting: "品鑑",
    espresso: "濃縮咖啡",
  },
  terms: {
    acidity: {
      term: "酸質",
      definition: "讓咖啡顯得活潑、令人生津的明亮感，就像蘋果或柑橘的酸。",
      inPractice:
        "好的酸質總有甜味相伴，如同成熟的水果，在高海拔、淺焙的[[washed|水洗]]豆裡最容易找到。如果只有酸，還酸得令人皺眉，那是尖酸，通常表示[[extraction|萃取]]不足。",
      aliases: "酸度、酸味、果酸",
    },
    body: {
      term: "醇厚度",
      definition: "咖啡在口中的重量和質感，可以輕盈如茶，也可以濃稠滑潤。",
      inPractice:
        "想想脫脂奶和全脂奶的差別。油脂與微粒會增加重量感，所以法式濾壓壺比濾紙沖煮更醇厚，[[brew-ratio|粉水比]]調濃也有同樣效果。厚重不等於好，全看個人喜好。",
      aliases: "口感、稠度、厚實度",
    },
    aftertaste: {
      term: "餘韻",
      definition: "吞下咖啡後留在口中的味道與香氣，也稱為尾韻。",
      inPractice:
        "吞下後閉上嘴，從鼻子呼氣，留意味道持續多久，以及你是否希望它留下。餘韻轉眼消失，可能是[[extraction|萃取]]不足；又乾又苦，則可能是過度。",
      aliases: "餘味、後韻、回甘",
    },
    bloom: {
      term: "悶蒸",
      definition: "第一次注入熱水後稍作停頓，讓咖啡粉膨脹、冒泡，排出二氧化碳。",
      inPractice: `冒出的氣體會把水推開，先讓它排走，[[extraction|萃取]]才會均勻。浸濕所有咖啡粉，連注水共等約${f.seconds(RECIPES["pour-over"].steps[0].seconds)}。新鮮的深焙豆膨脹得最明顯；淺焙豆不太鼓起，並不是問題。`,
      aliases: "燜蒸、預浸、排氣",
    },
    extraction: {
      term: "萃取",
      definition: "把咖啡粉的風味溶進水裡的過程。不足會尖酸空洞，過度則又苦又澀。",
      inPractice:
        "一杯平衡的咖啡，大約溶出咖啡粉重量的五分之一。磨得更細、水溫更高、時間更長，都會提高這個比例。它和濃度是兩回事，濃度主要取決於[[brew-ratio|粉水比]]：一杯咖啡可以很濃，卻同時萃取不足。",
      aliases: "萃取率、過萃、萃取不足",
    },
    "brew-ratio": {
      term: "粉水比",
      definition: `咖啡粉與水的重量比例。${f.ratio(RECIPES["pour-over"].ratio)}就是每一克咖啡粉用${f.grams(RECIPES["pour-over"].ratio)}水。`,
      inPractice: `記住比例，配方就能換算成任何份量。滴濾和浸泡式沖煮大多在${f.ratio(GUIDE.ratio)}之間；水越少，咖啡越濃，[[body|醇厚度]]也越高。濃縮咖啡約為${f.ratio(RECIPES.espresso.ratio)}，算的是杯中咖啡液的重量，而不是注入的水。`,
      aliases: "水粉比、粉液比、沖煮比例",
    },
    arabica: {
      term: "阿拉比卡",
      definition: "種植最廣的咖啡物種，原產於衣索比亞西南部高地，以甜感和香氣見長。",
      inPractice:
        "波旁、鐵皮卡、SL28和藝伎都屬於阿拉比卡。它喜歡涼爽的山區，比[[robusta|羅布斯塔]]容易染病。包裝上的「純阿拉比卡」只說明物種，並不保證品質；莊園名稱和烘焙日期更值得參考。",
      aliases: "小果咖啡、小粒種、阿拉比加",
    },
    robusta: {
      term: "羅布斯塔",
      definition:
        "中果咖啡的通稱，生長於低海拔，生命力強，味道濃烈偏苦，咖啡因約為阿拉比卡的兩倍。",
      inPractice:
        "越南是最大的產地。它多用於即溶咖啡，也常加進濃縮咖啡的配方豆，以增加[[body|醇厚度]]和厚實的[[crema|咖啡脂]]。若在成熟時採收並細心處理，也能有乾淨的可可、堅果與香料風味。",
      aliases: "羅布斯達、羅巴斯塔、羅姆斯達、中粒種",
    },
    "burr-grinder": {
      term: "刀盤式磨豆機",
      definition: "以兩片帶齒的刀盤碾碎咖啡豆的磨豆機，刀盤的間距決定粉的粗細。",
      inPractice:
        "刀盤磨出的粉遠比旋轉刀片均勻，[[extraction|萃取]]自然也更平均。錐刀和平刀都能磨出好咖啡。不同機型的刻度並不通用，請記下自己的設定，並不時刷走殘粉。",
      aliases: "磨盤、研磨機、手磨、手搖磨豆機",
    },
    "gooseneck-kettle": {
      term: "細口壺",
      definition: "壺嘴細長彎曲的水壺，方便控制水的落點和流速。",
      inPractice:
        "它在手沖時最能發揮作用：[[bloom|悶蒸]]要均勻浸濕咖啡粉，之後注水又不能把粉層沖出坑洞。壺嘴靠近粉面，用整條手臂帶動。至於法式濾壓壺和愛樂壓，用任何水壺都可以。",
      aliases: "手沖壺、鵝頸壺、細嘴壺、幼嘴壺",
    },
    washed: {
      term: "水洗處理法",
      definition: "先去除果肉，再把咖啡豆乾燥的處理方式。",
      inPractice:
        "咖啡果實去皮後，剩下的果膠以發酵分解或用機器刮除，再以清水洗淨。風味通常乾淨，[[acidity|酸質]]清晰。找一款同產區的[[natural|日曬]]豆對照著喝，就能明白處理法的影響。",
      aliases: "水洗法、濕式處理",
    },
    natural: {
      term: "日曬處理法",
      definition: "把整顆咖啡果實連同裡面的豆子一起乾燥的處理方式。",
      inPractice:
        "這是最古老的方法，用水很少，卻要連續數週翻動以防發霉。果肉在乾燥時緩緩發酵，常帶來莓果或酒香，[[body|醇厚度]]也較高。衣索比亞和巴西都有這個傳統。它又稱自然處理法，但與有機耕作無關。",
      aliases: "日晒、日曬法、乾式處理",
    },
    honey: {
      term: "蜜處理法",
      definition: "去除果皮後，讓咖啡豆帶著部分黏稠果膠一起乾燥的處理方式，過程中並沒有用到蜂蜜。",
      inPractice:
        "風味常介於[[washed|水洗]]與[[natural|日曬]]之間，甜美圓潤，果香柔和。在哥斯大黎加，黃蜜、紅蜜、黑蜜大致表示保留的果膠依次增多、乾燥依次放慢，不過各處理廠的定義不盡相同。",
      aliases: "半日曬、黃蜜、紅蜜、黑蜜",
    },
    "first-crack": {
      term: "一爆",
      definition: "烘焙時，豆內的水蒸氣和氣體累積到撐裂咖啡豆而發出的爆裂聲。",
      inPractice:
        "聲音有點像爆米花，是烘豆師判斷[[roast-level|烘焙度]]的主要指標。淺焙在一爆期間或結束後不久便出豆。繼續烘下去，會出現較輕、較密的二爆，那就是深焙的起點。",
      aliases: "第一爆、初爆、發展期",
    },
    "roast-level": {
      term: "烘焙度",
      definition: "咖啡豆烘焙的深淺程度，由淺焙、中焙到深焙。",
      inPractice:
        "淺焙保留較多[[acidity|酸質]]和產地個性，深焙則換來苦甜與煙燻風味。深焙豆較易萃取，水溫宜低一些。這家的中焙可能是那家的深焙，所以也要看看風味描述。",
      aliases: "焙度、烘焙程度、淺烘、中烘、深烘",
    },
    "single-origin": {
      term: "單一產地",
      definition: "來自同一個國家、產區、合作社或莊園的咖啡，有別於混合多個產地的配方豆。",
      inPractice:
        "這個詞的範圍很寬，要看標示有多具體。寫明莊園或處理站以及採收年份的，更有機會喝到[[terroir|風土]]。單一產地咖啡隨產季變化，配方豆則追求味道穩定。",
      aliases: "單品咖啡、單一產區、微批次",
    },
    terroir: {
      term: "風土",
      definition: "咖啡生長地的土壤、海拔、氣候與遮蔭，以及它們在味道上留下的印記。",
      inPractice:
        "高海拔氣溫較低，果實成熟得慢，豆子往往較密實，[[acidity|酸質]]也較活潑。品種、處理法和烘焙的影響可能蓋過產地，想喝出風土的差別，就要比較這三者相近的咖啡。",
      aliases: "地域之味、微氣候",
    },
    cupping: {
      term: "杯測",
      definition: "業界比較咖啡的標準方法：把咖啡粉浸泡在碗裡，先聞香，再用湯匙啜吸。",
      inPractice:
        "在家也能試：把幾款等量的咖啡粉放進相同的碗，注入熱水。浸泡後破渣、聞香、撈去浮沫。隨著溫度下降逐一啜吸，每次只比較一項：先是[[acidity|酸質]]，然後是[[body|醇厚度]]，最後是[[aftertaste|餘韻]]。",
      aliases: "杯評、感官評鑑",
    },
    crema: {
      term: "咖啡脂",
      definition: "濃縮咖啡表面的榛果色泡沫，由高壓下溶解的二氧化碳化成細小氣泡而形成。",
      inPractice:
        "咖啡脂反映的是豆子的狀態，而不是好不好喝：新鮮的豆子、較深的烘焙和[[robusta|羅布斯塔]]都會讓它更厚。它本身偏苦，喝之前不妨先攪勻。",
      aliases: "克麗瑪、咖啡油脂、油沫",
    },
    channeling: {
      term: "通道效應",
      definition: "水沒有均勻流過整個粉層，而是集中從幾個薄弱處衝過去的現象。",
      inPractice:
        "通道沿線[[extraction|萃取]]過度，其他地方卻不足，咖啡便又酸又澀。留意是否有噴濺，或流速突然加快。打散結塊、均勻布粉、水平填壓；若仍然出現，就磨粗一點。",
      aliases: "穿孔、渠道效應、布粉",
    },
  },
  resources: {
    title: "進階資源",
    lead: "熟悉基礎之後，可以到這些地方閱讀、進修和交流。名稱以英文原名列出，我們與它們均無合作關係。",
    kinds: { books: "書籍", courses: "課程", community: "社群" },
    descriptions: {
      "world-atlas": "圖文並茂地走訪各個生產國，種植、烘焙與沖煮的章節也寫得清楚。",
      "craft-coffee": "為自家廚房而寫，耐心講解如何挑選器具和手工沖煮。",
      "filter-physics": "天體物理學家談水、研磨與濾材，適合喜歡看圖表的讀者。",
      "coffee-skills": "精品咖啡協會的沖煮、感官、烘焙等課程，由世界各地的講師授課。",
      "barista-hustle": "涵蓋濃縮咖啡、牛奶、滴濾沖煮與水質的線上課程，並解釋背後的科學。",
      "uc-davis": "加州大學戴維斯分校的咖啡研究與教學中心。",
      "home-barista": "歷史悠久的英文論壇，討論義式咖啡機、磨豆機和自家烘焙。",
      reddit: "大型的英文綜合咖啡討論區，每天都有新手提問。",
      "aeropress-championship": "氣氛輕鬆的愛樂壓比賽，各地設有選拔賽，得獎配方都會公開。",
    },
  },
};
