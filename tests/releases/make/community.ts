import { type Api, connect } from "./api.ts";
import { photo } from "./diary.ts";

export const ACCOUNT = `{ viewer { id email fullName locale timezone isAdmin isPublic countsBrews
  mailedTopics mutedMembers { id } profile { bio }
  accessTokens { id name scopes lastCharacters createdAt expiresAt }
  savedShops { nodes { id } } suggestions { nodes { id name status } }
  shopLists { id name notes visibility path items { nodes { note shop { id } } } }
  cityRequests { nodes { id } } notifications { nodes { id } } comments { nodes { id text } }
  gear { nodes { id kind name methodId settingStep higherIsFiner } }
  recipes { nodes { id name notes doseGrams publishedAt steps { title seconds toGrams } } }
  courseProgress { lessons { id at } steps { id at } answers { id isCorrect } tests { id score } } } }`;

/** A public page, a list, a shared recipe, and a conversation about the café. */
export async function fillCommunity(member: Api, admin: Api, shopId: string, recipeId: string) {
  const picture = await member.upload("/api/photos", await photo("teal", 40));
  const page = { bio: "テストの自己紹介", homeCityId: "tokyo", pictureId: picture.id };
  await member.mutate("editMemberProfile", page);
  await member.call("countBrews(counts: true)");
  await member.mutate("publishRecipe", { id: recipeId, published: true, brewer: "Cône d’essai" });
  const list = { name: "測試清單", notes: "Pour essayer", visibility: "LINK", shopId };
  await member.mutate("createShopList", list);

  const comment = { shopId, text: "測試留言：很安靜。" };
  const { id } = await member.mutate("postComment", comment, "... on Comment { id }");
  await admin.mutate("postComment", { shopId, parentId: id, text: "Réponse d’essai" });
  await admin.mutate("markCommentHelpful", { commentId: id, helpful: true });
  await admin.mutate("reportContent", { kind: "COMMENT", id, reason: "Signalement d’essai" });
  await member.mutate("chooseNotificationMail", { topic: "REPLIES", isOn: true });
  await member.call(`muteMember(id: "${await idOf(admin)}")`);
}

/** An account that is deleted while suspended leaves its address held. */
export async function suspendAndLeave(url: string, admin: Api) {
  const leaver = connect(url);
  const password = "a third test phrase";
  await leaver.mutate("signUp", { email: "test.leaver@example.com", password });
  await admin.mutate("suspendMember", { id: await idOf(leaver), reason: "A test" });
  await leaver.mutate("deleteAccount", { password });
}

export async function fillCourse(member: Api) {
  const { lesson } = (await member.exchange(`{ lesson(id: "strength") { questions { id } } }`))
    .data;
  const at = new Date();
  await member.mutate("saveCourseProgress", {
    lessons: [{ id: "your-kit", at }],
    steps: [{ id: "strength.1", at, doseGrams: 15, waterGrams: 180 }],
    answers: [{ id: lesson.questions[0].id, at, isCorrect: false }],
    tests: [{ id: "brewing", at, score: 7 }],
  });
}

async function idOf(api: Api) {
  return (await api.exchange("{ viewer { id } }")).data.viewer.id;
}
