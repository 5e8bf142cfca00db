import fc from "fast-check";
import OpeningHours from "opening_hours";
import { afterEach, describe, expect, it, vi } from "vitest";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { openingAt, toOsmSyntax, weekOf } from "#server/modules/cafes/hours/service.ts";

const FRANCE = { lat: 48.86, lon: 2.35, address: { country_code: "fr", state: "" } };

afterEach(() => {
  vi.restoreAllMocks();
});

describe("toOsmSyntax", () => {
  it.each([
    "24/7",
    "off",
    "07:00-25:00",
    "Mo, We-Fr 08:00-12:00, 13:00-17:00;Sa 09:00+;",
    "Mo-Fr 08:00-17:00, Sa 09:00-12:00",
    "Apr-Oct: Sa[1,-1],PH sunrise-(sunset-00:30); Dec 24-Jan 02 off; easter -2 days off",
    'Mo-Fr 09:00-17:00 || "Ring; we may be in"',
    "week 01-20/2 Tu 10:00-12:00; SH off",
  ])("leaves %s as it is", (text) => {
    expect(toOsmSyntax(text)).toBe(text);
  });

  it.each([
    ["07:00～25:00", "07:00-01:00"],
    ["月～金　７：３０～１９：００", "Mo-Fr 07:30-19:00"],
    ["平日 7:00〜22:00 / 土日祝 8:00〜21:00", "Mo-Fr 07:00-22:00; Sa,Su,PH 08:00-21:00"],
    ["平日 7時～19時半", "Mo-Fr 07:00-19:30; PH unknown"],
    ["10:00～18:00 定休日：水曜日", "10:00-18:00; We off"],
    ["10:00～18:00 土日祝休み", "10:00-18:00; Sa,Su,PH off"],
    ["10:00～18:00（土日 9:00～17:00）", "10:00-18:00; Sa,Su 09:00-17:00"],
    ["11:00～翌2:00（L.O. 1:30）年中無休", "11:00-02:00"],
    ["午前8時から午後6時まで", "08:00-18:00"],
    ["24時間営業", "00:00-24:00"],
    [
      "星期一至五 08:00-18:00；星期六、日及公眾假期 09:00-17:00",
      "Mo-Fr 08:00-18:00; Sa,Su,PH 09:00-17:00",
    ],
    ["週二至週日 上午9點至晚上10點半，週一公休", "Tu-Su 09:00-22:30; Mo off"],
    ["lun-ven 8h-18h30", "Mo-Fr 08:00-18:30"],
    ["mar.-sam. 8h-12h / 14h-19h", "Tu-Sa 08:00-12:00,14:00-19:00"],
    ["Du mardi au samedi de 9h à minuit, fermé le lundi", "Tu-Sa 09:00-24:00; Mo off"],
    ["7j/7 7h-2h", "07:00-02:00"],
    ["Mon-Fri 7am-5pm", "Mo-Fr 07:00-17:00"],
    ["Fri–Mon 8–5 p.m.", "Mo,Fr-Su 08:00-17:00"],
    ["Daily 7:30 AM to 12 AM; Sunday noon-4pm", "07:30-24:00; Su 12:00-16:00"],
    ["8am-5pm Mon-Fri, 9am-2pm Sat", "Mo-Fr 08:00-17:00; Sa 09:00-14:00"],
    ["Monday\nClosed\nTuesday\n9:00-17:00", "Tu 09:00-17:00; Mo off"],
    ["Holidays 10-16, weekdays 8-18", "Mo-Fr 08:00-18:00; PH 10:00-16:00"],
    ["Varies", '"Varies"'],
  ])("reads %s", (text, expected) => {
    expect(toOsmSyntax(text)).toBe(expected);
  });

  it.each([
    "",
    " ; ",
    "ask at the counter",
    "Mon-Fri",
    "9-5",
    "1:00-5:00",
    "7-11",
    "7-10pm",
    "8-2am",
    "11:00-14:00, 5:00-10:00",
    "8am-5pm Mon-Fri, Sat 9am-2pm",
    "8am-5pm weekdays, Sun closed",
    "Sun 10-16, daily 8-20",
    "Mon-Fri 8-18 except August",
    "10-15 Mar",
    "10-15日",
    "Mo-So 08:00-18:00",
    "summer 08:00-18:00",
    "Mo 08:00-79:00",
    "Mo 08:60-12:00",
    "Feb 32 08:00-12:00",
    "2027 easter +1 day 08:00-12:00",
    "08:00",
    "Mo 08:00-12:00;".repeat(100),
  ])("does not guess at %j", (text) => {
    expect(toOsmSyntax(text)).toBeNull();
  });
});

describe("any text", () => {
  const selector = fc.constantFrom(
    ...["", "Mo-Fr", "Sa,PH", "PH", "PH -1 day", "PH Mo", "SH", "Su[-1]", "Su[5] +9 days"],
    ...["week 53", "week 02-52/3", "week 9-2", "2030+", "2020 Jan 05", "Feb 29", "Dec 20-Jan 05"],
    ...[
      "easter -99 days",
      "easter +50 days",
      "easter-Oct",
      "Mar Su[-1]-Oct Su[5]",
      "Mon-Fri",
      "月～金",
      "週六、日",
    ],
  );
  const times = fc.constantFrom(
    ...["", "08:00-18:00", "22:00-02:00", "10:00+", "00:00-48:00", "24/7", "sunset-sunrise"],
    ...["off", "unknown", '"note"', "12:00-13:00 off", "7am-5pm", "8h-18h30", "定休日"],
  );
  const rule = fc.tuple(selector, times, fc.constantFrom(";", ",", "||", ""));
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(rule, { maxLength: 3 }).map((rules) => rules.flat().slice(0, -1).join(" ")),
  );

  it("becomes syntax that the parser accepts and that stays as it is, or null", () => {
    const property = fc.property(text, (written) => {
      const syntax = toOsmSyntax(written);
      if (syntax === null) return;
      expect(toOsmSyntax(syntax)).toBe(syntax);
      if (!syntax.includes("SH")) expect(() => new OpeningHours(syntax, FRANCE)).not.toThrow();
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("is judged without an error or a word on the console", () => {
    const spies = [vi.spyOn(console, "error"), vi.spyOn(console, "warn"), vi.spyOn(console, "log")];
    const at = fc.date({ min: new Date("2027-01-01"), max: new Date("2029-01-01") });
    const property = fc.property(text, at, (written, date) => {
      const { changesAt } = openingAt(written, CITIES.paris, date);
      if (changesAt) expect(changesAt.getTime()).toBeGreaterThan(date.getTime());
      expect(weekOf(written, CITIES.paris, date)?.days.length ?? 7).toBe(7);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});
