import { gpx, kml } from "@tmcw/togeojson";
import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toListFile } from "#server/modules/community/lists/files.ts";

const PIECES = [
  ...[
    "<",
    ">",
    "&",
    '"',
    "'",
    "]]>",
    "<![CDATA[",
    "<!--",
    "-->",
    "<?xml",
    "&amp;",
    "&#60;",
    "amp;",
  ],
  ...["</name>", "<img src=x>", "<!DOCTYPE a>", "../", "\\", "%", ";", "a b", "a\nb", "珈琲", "😀"],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(""));

function fileOf(format, { title = "List", name = "Café", note = null, longitude = 2.35 }) {
  const coordinates = { longitude, latitude: 48.86 };
  const shop = { name: { local: name }, address: {}, state: "OPERATING", coordinates };
  const whole = { list: { name: title, notes: note }, stops: [{ shop, note }] };
  const file = toListFile(whole as never, format, "en", "Beanbelt");
  const parser = new DOMParser({ onError: onWarningStopParsing });
  return { ...file, document: parser.parseFromString(file.xml, "text/xml") };
}

test("any text comes back from both formats as text, under a safe file name", () => {
  fc.assert(
    fc.property(fc.record({ title: hostile, name: hostile, note: hostile }), (texts) => {
      const { title, name, note } = texts;
      const geometry = { coordinates: [2.35, 48.86] };
      const [asGpx, asKml] = [fileOf("gpx", texts), fileOf("kml", texts)];
      expect(gpx(asGpx.document).features).toMatchObject([
        { geometry, properties: { name, desc: note } },
      ]);

      const { features } = kml(asKml.document);
      expect(features).toMatchObject([{ geometry, properties: { name } }]);
      const { description } = features[0].properties;
      expect(description).not.toMatch(/<[a-z/!?]/i);
      expect(description.replace(/&(lt|amp);/g, (_, entity) => (entity === "lt" ? "<" : "&"))).toBe(
        note,
      );

      for (const { document, fileName } of [asGpx, asKml]) {
        expect(document.getElementsByTagName("name")[0].textContent).toBe(title);
        expect(fileName).toMatch(/^[\p{L}\p{N}-]+\.(gpx|kml)$/u);
      }
    }),
    { seed: 17 },
  );
});

test("what XML cannot hold is left out, and a coordinate has no exponent", () => {
  const { document, xml } = fileOf("gpx", { name: "A\u0001\uFFFF\uD800B", longitude: -1e-7 });
  expect(gpx(document).features[0].properties.name).toBe("AB");
  expect(xml).toContain('lon="-0.0000001"');
});
