import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { openingAt, readHours, toOsmSyntax, weekOf } from "#server/modules/cafes/hours/service.ts";

type Reading = [written: string, syntax: string | null];

// prettier-ignore
const READINGS: Record<string, Reading[]> = {
  "days that are named twice": [
    ["Mon-Sat 3pm-8pm, Mon-Fri 7am-10am", "Mo-Sa 15:00-20:00; Mo-Fr 07:00-10:00,15:00-20:00"],
    ["Mon-Fri 7am-10am, Mon-Sat 3pm-8pm", "Mo-Fr 07:00-10:00,15:00-20:00; Sa 15:00-20:00"],
    ["Mon-Wed 7:00-10:00, Wed-Fri 15:00-20:00", "Mo-We 07:00-10:00; We 07:00-10:00,15:00-20:00; Th,Fr 15:00-20:00"],
    ["Mo-Fr 7:30-11:30; Mo-Fr 13:30-17:00", "Mo-Fr 07:30-11:30,13:30-17:00"],
    ["daily 8-20, Sunday 10-16", "08:00-20:00; Su 10:00-16:00"],
    ["Daily 8am-12pm, Sunday 2pm-6pm", "08:00-12:00; Su 08:00-12:00 unknown, Su 14:00-18:00"],
    ["Daily 8-17, Fri 16-23", "08:00-17:00; Fr 08:00-17:00 unknown, Fr 16:00-23:00"],
    ["Mon-Fri 8-18, Fri-Sat 8-22", "Mo-Fr 08:00-18:00; Fr 08:00-22:00 unknown; Sa 08:00-22:00"],
    ["Sat 8-18, Sat 9-17", null],
    ["Sat-Sun closed, Sat 10-14", null],
  ],
  "days": [
    ["Mon-Fri 7:15-20:00, Sat/Sun/Hol 8:15-19:00", "Mo-Fr 07:15-20:00; Sa,Su,PH 08:15-19:00"],
    ["平日 13:00~21:30，假日 10:30~22:00", "Mo-Fr 13:00-21:30; Sa,Su,PH 10:30-22:00"],
    ["週一至六 09:00-18:00，週日及假日 10:00-16:00", "Mo-Sa 09:00-18:00; Su,PH 10:00-16:00"],
    ["一~五 0800-1700 六日 0900-1800", "Mo-Fr 08:00-17:00; Sa,Su 09:00-18:00"],
    ["月～金、祝前日 11:00～22:00", "Mo-Fr 11:00-22:00; PH -1 day unknown"],
    ["tous les jours sauf le lundi de 8h à 18h", "Tu-Su 08:00-18:00"],
    ["7:10-22:00 (Mon-Fri)", "Mo-Fr 07:10-22:00; Sa,Su unknown"],
    ["Weekdays 7-22, Sun 8-20", "Mo-Fr 07:00-22:00; Su 08:00-20:00; Sa unknown"],
    ["9-17, Mon-Fri (lunch 11-14)", null],
    ["10-12月", null],
  ],
  "times": [
    ["Mo-Su 7:00-0:00", "07:00-24:00"],
    ["Mon-Thu 11:00-23:00, Fri 11:00-2:00", "Mo-Th 11:00-23:00; Fr 11:00-02:00"],
    ["9:00-5:00", "Mo-Su 17:00-05:00 unknown, Mo-Su 09:00-17:00"],
    ["5pm-10", "17:00-22:00"],
    ["下午2點至6點", "14:00-18:00"],
    ["11:30am-2:30pm, 6-10pm", "11:30-14:30,18:00-22:00"],
    ["Friday: 7:00\u2009–\u200910:00\u202fPM", "Fr 19:00-22:00"],
    ["Fri 7:00-10:00 PM", null],
    ["18:00-late", "18:00+"],
    ["10:00～20:00（土日祝は～18:00）", "10:00-20:00; Sa,Su,PH 10:00-18:00"],
    ["8:00-20:00 (Sat from 9:00, Sun until 18:00)", "08:00-20:00; Sa 09:00-20:00; Su 08:00-18:00"],
    ["10:00-19:00 (break 13:00-14:30)", "10:00-13:00,14:30-19:00"],
    ["Fri 9-18, Sat 10-18 (break 13-14)", null],
    ["AM12:00~PM8:00", null],
  ],
  "last orders": [
    ["9:00-20:00 (last order 19:30)", "09:00-20:00"],
    ["11:00～20:00（19:30 LO）", "11:00-20:00"],
    ["11:00～23:00（フードL.O.22:00、ドリンク22:30）", "11:00-23:00"],
    ["11:00～20:00 ※ラストオーダーは閉店30分前", "11:00-20:00"],
    ["11:00-20:00 最後點餐 19:00", "11:00-20:00"],
    ["11:00～20:00（L.O.）", "11:00-20:00+"],
    ["11:00～L.O.20:00", "11:00-20:00+"],
    ["10-20 (Sun LO 17:00)", null],
  ],
  "services side by side": [
    ["カフェ 11:00～17:00 / バー 18:00～25:00", "11:00-17:00,18:00-01:00"],
    ["10:00-17:00 (cafe), 17:00-23:00 (bar)", "10:00-23:00"],
    ["Cafe 10-17 / Bar Fri-Sat 18-23", "10:00-17:00; Fr,Sa 10:00-17:00,18:00-23:00"],
    ["Cafe 8:00-17:00, bar until 22:00", "08:00-22:00"],
    ["Cafe 10-17, Bar 18-23 (closed Mon)", "10:00-17:00,18:00-23:00; Mo unknown"],
    ["10-22, Sun lunch 11-14", "10:00-22:00; Su 10:00-22:00 unknown, Su 11:00-14:00"],
    ["10:00-20:00 ※月曜はランチのみ", "10:00-20:00; Mo unknown"],
    ["Cafe 10-17, Bar 18-23 (Fri-Sat)", null],
    ["Mon-Fri 8-17, Sat 10-17, bar 18-23", null],
  ],
  "closing days": [
    ["1000-1900(一休)", "10:00-19:00; Mo off"],
    ["Closed Mon, Tue-Sun 9-17", "Tu-Su 09:00-17:00; Mo off"],
    ["10:00～18:00 第2・4火曜定休", "10:00-18:00; Tu[2,4] off"],
    ["10-18, closed Mondays and last Sunday", "10:00-18:00; Mo off; Su[-1] off"],
    ["10:00～18:00 定休日：第3火曜・水曜", "10:00-18:00; We unknown; Tu[3] unknown"],
    ["10:00～18:00 定休日：月曜・不定休", "10:00-18:00 unknown; Mo off"],
    ["10:00～18:00 無休（年末年始を除く）", "10:00-18:00; Dec 26-Jan 07 unknown"],
    ["10-18, closed Mon (except holidays)", "10:00-18:00; Mo off; PH Mo 10:00-18:00"],
    ["10:00～18:00 月曜定休（祝日の場合は翌平日）", "10:00-18:00; PH +1 day unknown; Mo off; PH Mo 10:00-18:00"],
    ["10:00～18:00 定休日：月曜（祝日の場合は翌火曜）、元日", "10:00-18:00; Mo off; Jan 01 off; PH Mo 10:00-18:00; PH +1 day Tu off"],
    ["10:00-18:00 Holiday: Monday", "10:00-18:00; Mo off"],
    ["10-18, closed Mon, open Sun", null],
    ["10-18, closed Mon (if a holiday)", null],
    ["10:00-18:00 closed Mon 14:00-16:00", null],
    ["10:00～18:00 隔週月曜定休", null],
  ],
  "notes": [
    ["8:00-18:00 (cash only, 90-minute limit)", "08:00-18:00"],
    ["Mon-Fri 7-22 (shorter on weekends)", "Mo-Fr 07:00-22:00; Sa,Su unknown"],
    ["11:00～17:00 ※売り切れ次第終了", "11:00-17:00 unknown"],
    ["8:00-18:00 (varies)", null],
    ["8:00-18:00 (summer only)", null],
    ["8:00-18:00 (closed)", null],
    ["8:00～18:00 ※季節により変更あり", null],
  ],
};

describe.each(Object.entries(READINGS))("%s", (_, readings) => {
  it.each(readings)("%s is %s", (written, syntax) => {
    expect(toOsmSyntax(written)).toBe(syntax);
    if (syntax === null) expect(() => readHours(written)).toThrow("not understood");
    else expect(readHours(written)).toBe(syntax);
  });
});

describe("the status", () => {
  it.each([
    "lun-sam 15h-20h, lun-ven 7h-10h",
    "月～土 15:00～20:00、月～金 7:00～10:00",
    "星期一至六 15:00-20:00，星期一至五 07:00-10:00",
    "Wednesday: 8:00 – 11:30 AM, 1:00 – 5:00 PM",
    "Mo-Fr 07:30-11:30; Mo-Fr 13:30-17:00",
    "07:30-11:30; 13:30-17:00",
  ])("is open in both periods of %s", (hours) => {
    const statuses = ["09:00", "12:00", "16:30"].map(
      (time) => openingAt(hours, CITIES.london, new Date(`2027-01-20T${time}Z`)).status,
    );
    expect(statuses).toEqual(["OPEN", "CLOSED", "OPEN"]);
  });

  it.each(["Mo-Sa 15:00-20:00; Mo-Fr 07:00-10:00", "Mo-Fr 08:00-18:00; Mo-Fr 09:00-16:00"])(
    "follows the later rule of %s",
    (hours) => {
      expect(openingAt(hours, CITIES.london, new Date("2027-01-20T16:30Z")).status).toBe("CLOSED");
    },
  );

  // January 11, 2027 is a Monday and a holiday in Japan, as is Thursday, February 11.
  it.each([
    ["01-11", "OPEN"],
    ["01-12", "CLOSED"],
    ["01-18", "CLOSED"],
    ["01-19", "OPEN"],
    ["02-12", "OPEN"],
  ])("of a shop that moves its closing day after a holiday is, on %s, %s", (date, status) => {
    const at = new Date(`2027-${date}T12:00+09:00`);
    const hours = "10:00-18:00, closed Mon (Tue if a holiday)";
    expect(openingAt(hours, CITIES.tokyo, at).status).toBe(status);
  });
});

describe("a random week", () => {
  /** In half hours after midnight. */
  type Period = readonly [from: number, to: number];

  interface Style {
    readonly days: string;
    readonly period: (period: Period) => string;
    readonly closed: string;
    readonly separators: readonly [afterDay: string, periods: string, days: string];
  }

  const pad = (number: number) => String(number).padStart(2, "0");
  const hour = (time: number) => Math.floor(time / 2) % 24;
  const minute = (time: number) => pad((time % 2) * 30);
  const padded = (time: number) => `${pad(hour(time))}:${minute(time)}`;
  const twelve = (time: number) => `${hour(time) % 12 || 12}:${minute(time)}`;
  const half = (time: number) => (hour(time) < 12 ? "AM" : "PM");
  const both = (write: (time: number) => string, dash: string) => (period: Period) =>
    period.map(write).join(dash);

  const STYLES: Style[] = [
    {
      days: "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
      period: ([from, to]) =>
        `${twelve(from)}${half(from) === half(to) && to < 48 ? "" : `\u202f${half(from)}`}` +
        `\u2009–\u2009${twelve(to)}\u202f${half(to)}`,
      closed: "Closed",
      separators: [": ", ", ", "\n"],
    },
    {
      days: "Mon Tue Wed Thu Fri Sat Sun",
      period: both((time) => twelve(time).replace(":00", "") + half(time).toLowerCase(), " to "),
      closed: "closed",
      separators: [" ", " & ", ", "],
    },
    {
      days: "lundi mardi mercredi jeudi vendredi samedi dimanche",
      period: both((time) => `${hour(time)}h${minute(time).replace("00", "")}`, " à "),
      closed: "fermé",
      separators: ["\u00a0: ", " et ", " ; "],
    },
    {
      days: "星期一 星期二 星期三 星期四 星期五 星期六 星期日",
      period: both(padded, " – "),
      closed: "休息",
      separators: [": ", ", ", ", "],
    },
    {
      days: "一 二 三 四 五 六 日",
      period: both((time) => padded(time).replace(":", ""), "~"),
      closed: "休",
      separators: ["", "、", " "],
    },
    {
      days: "月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日",
      period: both((time) => `${hour(time)}時${minute(time)}分`, "～"),
      closed: "定休日",
      separators: [": ", ", ", " | "],
    },
    {
      days: "月 火 水 木 金 土 日",
      period: ([from, to]) =>
        `${padded(from)}～${Math.floor(to / 2)}:${minute(to)}（L.O.${padded(to - 1)}）`,
      closed: "休み",
      separators: ["　", "／", "\n"],
    },
  ];

  const periods = fc
    .uniqueArray(fc.integer({ min: 13, max: 47 }), { maxLength: 3 })
    .chain((times) => fc.integer({ min: 48, max: 52 }).map((night) => [...times, night]))
    .map((times) => times.toSorted((a, b) => a - b))
    .map((times) => [0, 2].map((at) => times.slice(at, at + 2)).filter((two) => two.length === 2))
    .map((pairs) => pairs.map(([from, to]): Period => [from, to]));
  const weeks = fc
    .array(periods, { minLength: 7, maxLength: 7 })
    .filter((days) => days.flat().length > 0);

  const usualDays = (text: string) =>
    weekOf(text, CITIES.london, new Date("2027-01-18"))?.usualDays;
  const expected = (week: Period[][]) =>
    week.map((day) =>
      day.map(([from, to]) => ({
        opens: padded(from),
        closes: to === 48 ? "24:00" : padded(to),
        certain: true,
      })),
    );

  it.each(STYLES)("reads back when written by day as $days", (style) => {
    const [afterDay, betweenPeriods, betweenDays] = style.separators;
    const property = fc.property(weeks, (week) => {
      const lines = style.days
        .split(" ")
        .map(
          (day, index) =>
            day + afterDay + (week[index].map(style.period).join(betweenPeriods) || style.closed),
        );
      expect(usualDays(lines.join(betweenDays)), lines.join(betweenDays)).toEqual(expected(week));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it("keeps every period when written by period, with any days for each", () => {
    const days = fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 });
    const periods: Period[] = [
      [14, 20],
      [24, 30],
      [36, 44],
    ];
    const clauses = fc
      .tuple(fc.shuffledSubarray(periods, { minLength: 2 }), days, days, days)
      .map(([chosen, ...sets]) => chosen.map((period, index) => ({ period, days: sets[index] })));
    const property = fc.property(fc.constantFrom(...STYLES), clauses, (style, written) => {
      const names = style.days.split(" ");
      const text = written
        .map(
          ({ days, period }) =>
            `${days.map((day) => names[day]).join("/")}: ${style.period(period)}`,
        )
        .join(style.separators[2]);
      const opens = names.map((_, day) =>
        written.filter(({ days }) => days.includes(day)).map(({ period }) => padded(period[0])),
      );
      const read = usualDays(text)?.map((day) => day.map((period) => period.opens));
      expect(read, text).toEqual(opens.map((day) => day.toSorted()));
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
