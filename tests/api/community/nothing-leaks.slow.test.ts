/**
 * Each published thing has a word that nothing else has. All that a visitor and another member can
 * read is searched for those words, before and after each way in which a thing can go.
 */
import { expect, test } from "vitest";
import { DeleteAccountDocument, ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import {
  AddShopPhotoDocument,
  DeleteShopPhotoDocument,
} from "#tests/operations/answers.generated.ts";
import { CreateRecipeDocument, DeleteRecipeDocument } from "#tests/operations/brewing.generated.ts";
import { DeleteCommentDocument } from "#tests/operations/comments.generated.ts";
import { SayDocument } from "#tests/operations/conversations.generated.ts";
import {
  EraseContentDocument,
  HideContentDocument,
} from "#tests/operations/moderation.generated.ts";
import {
  EditMemberProfileDocument,
  SetPublicDocument,
} from "#tests/operations/profiles.generated.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { listsOf } from "#tests/support/community/lists.ts";
import { MADE_UP_RECIPE, publish, share } from "#tests/support/community/shared-recipes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { wholeQueries } from "#tests/support/whole-query.ts";

const JPEG = await picture().jpeg().toBuffer();
const HOPS = 2;

const site = await sharedSite();
const [admin, visitor, { id: shopId }] = [await site.admin(), site.visitor(), await newCafe(site)];

/** An author with one of everything, and a reader who has answered, copied and brewed it. */
async function publishAll() {
  const stamp = crypto.randomUUID().slice(0, 8);
  const word = (name: string) => `${name}x${stamp}`;
  const [author, reader] = [await site.member(word("name")), await site.member("Reader")];
  const say = async (member, input) => (await member.run(SayDocument, { input })).id;
  const [diary, lists] = [withDiary(author), listsOf(author)];

  const PROFILE = (await author.run(ViewerIdDocument)).id;
  const [{ id: pictureId }, { id: PHOTO }] = [await diary.upload(JPEG), await diary.upload(JPEG)];
  await author.run(EditMemberProfileDocument, { input: { bio: word("bio"), pictureId } });
  await author.run(SetPublicDocument, { isPublic: true });
  await author.run(AddShopPhotoDocument, { input: { shopId, photoId: PHOTO } });

  const steps = [{ title: word("step"), seconds: 30, toGrams: 250 }];
  const own = { name: word("recipe"), notes: word("private"), steps };
  const RECIPE = await share(author, own, { notes: word("forReaders"), brewer: word("brewer") });
  await diary.entries.create({ title: word("private"), recipeId: RECIPE, shopId, rating: 5 });
  await share(reader, { originalId: RECIPE });
  await say(author, {
    recipeId: RECIPE,
    text: word("underRecipe"),
    parentId: await say(reader, { recipeId: RECIPE, text: "Why?" }),
  });

  const question = await say(reader, { shopId, text: "Any sockets?" });
  const COMMENT = await say(author, { shopId, parentId: question, text: word("comment") });
  await say(reader, { shopId, parentId: COMMENT, text: "Thank you" });

  const list = (name, visibility) =>
    lists.make({ name: word(name), visibility }, [[shopId, word(`${name}Note`)]]);
  const [{ id: LIST }, secret] = [await list("list", "PUBLIC"), await list("private", "PRIVATE")];
  const unlisted = await list("private", "LINK");
  const draft = await author.run(CreateRecipeDocument, {
    input: { ...MADE_UP_RECIPE, name: word("private") },
  });

  const ids = { COMMENT, PHOTO, RECIPE, LIST, PROFILE };
  const words = [
    "bio",
    "step",
    "recipe",
    "forReaders",
    "brewer",
    "underRecipe",
    "comment",
    "list",
    "listNote",
  ];
  return {
    author,
    reader,
    ids,
    listIds: [LIST, secret.id, unlisted.id],
    recipeIds: [RECIPE, draft.id],
    name: word("name"),
    published: [...words.map(word), PHOTO, pictureId],
    never: [word("private"), word("privateNote"), author.email],
  };
}

async function everythingReadable({ reader, ids, listIds, recipeIds }) {
  const quoted = (...values) => values.map((value) => JSON.stringify(value));
  const queries = wholeQueries(HOPS, {
    id: quoted(ids.COMMENT),
    "shop.id": quoted(shopId),
    "city.id": quoted("paris"),
    "member.id": quoted(ids.PROFILE),
    "shopList.id": quoted(...listIds),
    "recipe.id": quoted(...recipeIds),
    "sharedRecipe.id": quoted(...recipeIds),
    cityId: quoted("paris"),
    near: ["{ longitude: 2.35, latitude: 48.86 }"],
  });
  const texts = [];
  for (const query of queries) {
    const { data, errors } = await reader.sendText(query);
    expect(errors, query.slice(0, 60)).toBeUndefined();
    texts.push(JSON.stringify(data));
  }

  // These go through the cache, which the reading before has filled.
  const pages = [
    "/community",
    "/recipes",
    `/shop/${shopId}`,
    `/comment/${ids.COMMENT}`,
    `/member/${ids.PROFILE}`,
  ];
  const files = listIds.flatMap((id) => [
    `/list/${id}`,
    `/data/lists/${id}.gpx`,
    `/data/lists/${id}.kml`,
  ]);
  for (const path of [...pages, ...files, ...recipeIds.map((id) => `/recipe/${id}`)]) {
    texts.push(await (await visitor.request(path)).text());
  }
  return texts.join("\n");
}

/** The pictures that answer, and the pages that the sitemap names. */
async function addressesOf({ ids }) {
  const sitemap = await (await visitor.request("/sitemap.xml")).text();
  const found = [ids.RECIPE, ids.LIST, ids.PROFILE].filter((id) => sitemap.includes(id));
  for (const path of [
    `/api/shop-photos/${ids.PHOTO}`,
    `/api/members/${ids.PROFILE}/picture`,
    `/api/recipes/${ids.RECIPE}/preview.png`,
  ]) {
    const { ok, headers } = await visitor.request(path);
    if (ok) found.push(path);
    expect(headers.get("cache-control"), path).toMatch(/no-cache|no-store/);
  }
  return found;
}

const moderate =
  (document) =>
  async ({ ids }) => {
    for (const [kind, id] of Object.entries(ids))
      await admin.run(document, { input: { kind, id } });
  };

const WAYS = {
  async "its author takes it back"({ author, ids }) {
    await author.run(DeleteCommentDocument, { id: ids.COMMENT });
    await author.run(DeleteShopPhotoDocument, { id: ids.PHOTO });
    await publish(author, ids.RECIPE, { published: false });
    await listsOf(author).update(ids.LIST, { visibility: "PRIVATE" });
    await author.run(SetPublicDocument, { isPublic: false });
  },
  async "its author deletes it"({ author, ids }) {
    await author.run(DeleteCommentDocument, { id: ids.COMMENT });
    await author.run(DeleteShopPhotoDocument, { id: ids.PHOTO });
    await author.run(DeleteRecipeDocument, { id: ids.RECIPE });
    await listsOf(author).remove(ids.LIST);
    await author.run(EditMemberProfileDocument, { input: { bio: null, pictureId: null } });
    await author.run(SetPublicDocument, { isPublic: false });
  },
  "a moderator hides it": moderate(HideContentDocument),
  "a moderator erases it": moderate(EraseContentDocument),
  "its author's account is being deleted": ({ ids }) =>
    site.sql("UPDATE users SET leaving = true WHERE id = $1", [ids.PROFILE]),
  "its author's account is deleted": ({ author }) =>
    author.run(DeleteAccountDocument, { input: { password: author.password } }),
};

test.each(Object.entries(WAYS))("nothing gives a thing out once %s", async (_, remove) => {
  const world = await publishAll();
  const { published, never, name } = world;
  const foundIn = (text) => [...published, name, ...never].filter((word) => text.includes(word));

  expect(foundIn(await everythingReadable(world))).toEqual([...published, name]);
  expect(await addressesOf(world)).toHaveLength(6);

  await remove(world);
  expect(foundIn(await everythingReadable(world))).toEqual([]);
  expect(await addressesOf(world)).toEqual([]);
});
