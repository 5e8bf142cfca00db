import { expect, test } from "vitest";
import { cityWith, osm, starter as starterListing } from "#tests/support/cafes/city-in-memory.ts";

function confirm(starter, claims) {
  const city = cityWith(starterListing("", starter));
  city.run([osm(1, "", 0, claims)]);
  return city.shops()[0].values;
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
