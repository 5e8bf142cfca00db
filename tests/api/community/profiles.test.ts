import { expect, test } from "vitest";
import { SuspendMemberDocument } from "#tests/operations/admin.generated.ts";
import { AnswerShopDocument } from "#tests/operations/answers.generated.ts";
import {
  EditMemberProfileDocument,
  MemberProfileDocument,
  OwnMemberProfileDocument,
  OwnShopAnswersDocument,
  SetPublicDocument,
  ShopsToAnswerDocument,
} from "#tests/operations/profiles.generated.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const JPEG = await picture().jpeg().toBuffer();

const site = await sharedSite();
const [other, visitor] = [await site.member(), site.visitor()];

const edit = (member, input) => member.outcomeOf(EditMemberProfileDocument, { input });
const setPublic = (member, isPublic) => member.outcomeOf(SetPublicDocument, { isPublic });
const statusOf = async (client, path) => (await client.request(path)).status;

async function withPicture() {
  const member = await site.member("Ada");
  const { id: pictureId } = await withDiary(member).upload(JPEG);
  expect(await edit(member, { pictureId })).toBe("Viewer");
  const { profile } = await member.run(OwnMemberProfileDocument);
  return { member, pictureId, ...profile };
}

test("a page and its picture are nobody else's until it is turned on, and again once it is off", async () => {
  const { member, id, pictureUrl } = await withPicture();
  await edit(member, { bio: " 浅煎りが好きです ", homeCityId: "tokyo" });
  const seenBy = async (client) => [
    await client.run(MemberProfileDocument, { id }),
    await statusOf(client, pictureUrl),
  ];
  expect(await seenBy(other)).toEqual([null, 404]);
  expect(await seenBy(member)).toEqual([null, 200]);
  expect((await member.request(pictureUrl)).headers.get("cache-control")).toBe("no-store");

  await setPublic(member, true);
  const [bio, homeCity] = ["浅煎りが好きです", { id: "tokyo" }];
  expect(await seenBy(visitor)).toEqual([
    { id, fullName: "Ada", bio, bioLanguage: "ja", homeCity, pictureUrl },
    200,
  ]);

  await setPublic(member, false);
  expect(await seenBy(visitor)).toEqual([null, 404]);
});

test("a new picture replaces the old one, and is in the account's download", async () => {
  const { member, pictureId: first } = await withPicture();
  const { id: pictureId } = await withDiary(member).upload(JPEG);
  await edit(member, { pictureId });
  await edit(member, { pictureId });
  expect(await statusOf(member, `/api/photos/${first}`)).toBe(404);

  const zip = await member.request("/api/account/export");
  const files = await unzipped(Buffer.from(await zip.arrayBuffer()));
  expect(JSON.parse(files["account.json"].toString()).picture.id).toBe(pictureId);
  expect(Object.keys(files)).toContain("picture.jpg");
});

test("neither a diary's photo nor another's can be the picture, and a refusal changes nothing", async () => {
  const { member, pictureUrl } = await withPicture();
  const diary = withDiary(member);
  const [inEntry, others] = [await diary.upload(JPEG), await withDiary(other).upload(JPEG)];
  await diary.entries.create({ title: "Private", photoIds: [inEntry.id] });

  for (const [input, field] of [
    [{ pictureId: inEntry.id }, "pictureId"],
    [{ pictureId: others.id }, "pictureId"],
    [{ homeCityId: "atlantis" }, "homeCityId"],
    [{ bio: "a".repeat(301) }, "bio"],
  ]) {
    const { issues } = await member.run(EditMemberProfileDocument, {
      input: { bio: "New", ...input },
    });
    expect(issues.map(({ path }) => path)).toEqual([[field]]);
  }
  expect((await member.run(OwnMemberProfileDocument)).profile).toMatchObject({
    bio: null,
    pictureUrl,
  });
});

test("a suspended member can take their page down, but add nothing to it", async () => {
  const { member, id } = await withPicture();
  await (await site.admin()).run(SuspendMemberDocument, { input: { id, reason: "Spam" } });
  expect([await setPublic(member, true), await edit(member, { bio: "More" })]).toEqual([
    "SUSPENDED",
    "SUSPENDED",
  ]);
  expect([
    await setPublic(member, false),
    await edit(member, { bio: "", pictureId: null }),
  ]).toEqual(["Viewer", "Viewer"]);
});

test("a café needs an answer until it has one, and its member can list that answer", async () => {
  const [member, { id }] = [await site.member(), await newCafe(site)];
  const wanted = async () =>
    (await visitor.run(ShopsToAnswerDocument, { cityId: "paris" })).shopsToAnswer;
  expect(await wanted()).toEqual([{ id }]);

  await member.run(AnswerShopDocument, {
    input: { shopId: id, present: ["WIFI"], openingHours: "Mo-Fr 08:00-17:00" },
  });
  expect(await wanted()).toEqual([]);
  const { nodes } = (await member.run(OwnShopAnswersDocument)).shopAnswers;
  expect(nodes).toContainEqual({ question: "WIFI", value: "YES", shop: { id } });
  expect((await other.run(OwnShopAnswersDocument)).shopAnswers.nodes).toEqual([]);
});
