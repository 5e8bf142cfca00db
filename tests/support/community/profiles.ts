import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { AddShopPhotoDocument } from "#tests/operations/answers.generated.ts";
import {
  EditMemberProfileDocument,
  SetPublicDocument,
} from "#tests/operations/profiles.generated.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { listsOf } from "./lists.ts";
import { share } from "./shared-recipes.ts";

/** A member whose page is on, with a comment, a photo, a recipe and a list. Gives their id. */
export async function memberWithPage(site, name = "Ada Fictive"): Promise<string> {
  const [member, { id: shopId }] = [await site.member(name), await newCafe(site)];
  const { id: photoId } = await withDiary(member).upload(await picture().jpeg().toBuffer());
  await member.run(AddShopPhotoDocument, { input: { shopId, photoId } });
  await comment(member, shopId, `${name} likes the table by the window, where it is quiet.`);
  await share(member, { name: `${name}’s cone` });
  await listsOf(member).make({ name: `${name}’s walk`, visibility: "PUBLIC" }, [[shopId]]);

  const input = { bio: "A made-up member who drinks filter coffee.", homeCityId: "paris" };
  await member.run(EditMemberProfileDocument, { input });
  await member.run(SetPublicDocument, { isPublic: true });
  return (await member.run(ViewerIdDocument)).id;
}
