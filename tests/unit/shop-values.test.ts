import { expect, test } from "vitest";
import { mergeValues, yieldingTo } from "#server/modules/cafes/import/claims.ts";
import { newValues } from "#server/modules/cafes/records/values.ts";

const coordinates = { longitude: 2.35, latitude: 48.86 };

function confirm(starter, claims) {
  const source = { coordinates, ...claims };
  return mergeValues(yieldingTo(newValues({ coordinates, ...starter }), source), {}, source);
}

test("a source's name replaces a starter's only one, and what it does not say stays", () => {
  const starter = { name: { fr: "Café Témoin" }, address: { fr: "1 rue Fictive" } };
  const { name, address } = confirm(starter, { name: { local: "Témoin" } });
  expect({ name, address }).toEqual({ name: { local: "Témoin" }, address: starter.address });
});

test("a starter's translations outlive its confirmation", () => {
  const { name } = confirm(
    { name: { en: "Test Coffee", zh: "測試咖啡" } },
    { name: { en: "Test" } },
  );
  expect(name).toEqual({ en: "Test", zh: "測試咖啡" });
});
