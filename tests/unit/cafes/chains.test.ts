import { describe, expect, test } from "vitest";
import { chainAmong, chainWithWikidataId } from "#server/domain/cafes/brands/chains.ts";

const COFFEE = { brandId: "other-chain", mainDrink: "COFFEE" };
const TEA = { brandId: "other-chain", mainDrink: "TEA" };
const STARBUCKS = { brandId: "starbucks", mainDrink: "COFFEE" };

describe("a chain’s name", () => {
  test.each([
    ["Gong Cha 旺角店", "HK", TEA],
    ["貢茶 (太子)", "HK", TEA],
    ["貢茶 太子", "HK", TEA],
    ["貢茶虛構店", "HK", TEA],
    ["GONGCHA", "US", TEA],
    ["The Alley 鹿角巷", "HK", TEA],
    ["50嵐虛構門市", "TW", TEA],
    ["공차강남점", "KR", TEA],
    ["스타벅스 강남점", "KR", STARBUCKS],
    ["스타벅스리저브", "KR", STARBUCKS],
    ["Starbucks Reserve Nowhere", "US", STARBUCKS],
    ["路易莎咖啡 Louisa Coffee", "TW", COFFEE],
    ["コメダ珈琲店 架空店", "JP", COFFEE],
    ["PRONTO 架空店", "JP", COFFEE],
    ["Coffee Fellows Nirgendwo", "DE", COFFEE],
    ["Espresso House - Ingenstans", "SE", COFFEE],
    ["Tim Hortons", "CA", COFFEE],
  ])("%s in %s", (name, country, chain) => {
    expect(chainAmong(["Fictif", name], country)).toEqual(chain);
  });

  test.each([
    ["Aida", "AT", "FR"],
    ["Louisa Coffee", "TW", "GB"],
    ["Tim Hortons", "GB", "PL"],
    ["NOC", "HK", "CZ"],
  ])("%s counts in %s and not in %s", (name, home, abroad) => {
    expect(chainAmong([name], home)).toBeDefined();
    expect(chainAmong([name], abroad)).toBeUndefined();
  });

  test.each([
    ["Le Café", "FR"],
    ["The Coffee", "FR"],
    ["Espresso Bar", "US"],
    ["Aroma", "US"],
    ["Cappuccino", "AT"],
    ["Aida und Niemand", "AT"],
    ["Coffee Lab of Nowhere", "GB"],
    ["喜茶餐廳", "HK"],
    ["珈琲館 まぼろし", "JP"],
    ["공차는 고양이", "KR"],
    ["☕", "KR"],
  ])("%s in %s is an independent’s", (name, country) => {
    expect(chainAmong([name], country)).toBeUndefined();
  });
});

test.each([
  ["Q5581670", TEA],
  ["Q71150001", STARBUCKS],
  ["Q2109109", { brandId: "pret-a-manger", mainDrink: "COFFEE" }],
  ["Q1", undefined],
])("the Wikidata id %s", (id, chain) => {
  expect(chainWithWikidataId(id)).toEqual(chain);
});
