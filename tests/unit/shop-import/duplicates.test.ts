import { describe, expect, it } from "vitest";
import { isLikelyDuplicate } from "#server/domain/cafes/duplicates.ts";
import { isSimilarName, nameKey } from "#server/domain/cafes/names/names.ts";

const bothWays = (one: string, other: string, meters: number) => [
  isLikelyDuplicate([one], [other], meters),
  isLikelyDuplicate([other], [one], meters),
];

describe("the duplicate warning", () => {
  it.each([
    ["フグレン東京", "Fuglen Tokyo", 22],
    ["フグレントウキョウ", "Fuglen", 90],
    ["ブルーボトルコーヒー 渋谷カフェ", "Blue Bottle Coffee", 90],
    ["スターバックス", "Starbucks Reserve", 90],
    ["ドトールコーヒーショップ", "Doutor", 90],
    ["カフェ・ド・フロール", "Café de Flore", 90],
    ["스타벅스 강남점", "Starbucks", 90],
    ["블루보틀 커피", "Blue Bottle Coffee", 90],
    ["铜乐咖啡馆", "銅樂咖啡", 240],
    ["猿田彦珈琲", "Sarutahiko Coffee", 22],
    ["猿田彦珈琲 アトレ店", "Sarutahiko Coffee", 22],
    ["Кофемания", "Coffeemania", 22],
    ["Tansy Cup", "Orrel Room", 10],
  ])("takes %s for %s at %i m", (one, other, meters) => {
    expect(bothWays(one, other, meters)).toEqual([true, true]);
  });

  it.each([
    ["フグレン東京", "Streamer Coffee Company", 15],
    ["フグレン東京", "Fuglen Tokyo", 150],
    ["カフェ・ネロ", "Café Kitsuné", 15],
    ["스타벅스", "Blue Bottle Coffee", 15],
    ["猿田彦珈琲", "Sarutahiko Coffee", 40],
    ["猿田彦珈琲", "鷺ヶ丘珈琲", 15],
    ["Fuglen", "Fig Lane", 15],
    ["1999", "Tansy Cup", 15],
    ["Tansy Cup", "Tansy Cup", 260],
  ])("tells %s from %s at %i m", (one, other, meters) => {
    expect(bothWays(one, other, meters)).toEqual([false, false]);
  });

  it("trusts a name that can be compared over one that cannot", () => {
    expect(isLikelyDuplicate(["銅樂咖啡館"], ["Starbucks", "星巴克"], 22)).toBe(false);
  });
});

describe("the names by which an import merges shops", () => {
  it("agree across Han variants, but not by sound", () => {
    expect(isSimilarName(nameKey("铜乐咖啡厅"), nameKey("銅樂咖啡館"))).toBe(true);
    expect(isSimilarName(nameKey("フグレン"), nameKey("Fuglen"))).toBe(false);
  });
});
