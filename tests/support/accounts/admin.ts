import { AdminLogDocument, QueuesDocument } from "#tests/operations/admin.generated.ts";
import { SuggestShopDocument } from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import type { Client } from "#tests/support/client.ts";

export async function latestLog(admin: Client, first = 1) {
  return (await admin.run(AdminLogDocument, { first })).admin.log.nodes;
}

/** The suggestions, reported comments and shop reports that wait for an admin. */
export async function queuesOf(admin: Client) {
  return (await admin.run(QueuesDocument)).admin;
}

/** Suggests a made-up café in Paris, and gives the suggestion's id or the refusal. */
export function suggest(member: Client, more: object = {}) {
  const input = {
    cityId: "paris",
    name: "Café Rêvé",
    localAddress: "1 rue Fictive",
    coordinates: { longitude: 2.3, latitude: 48.87 },
    features: ["WIFI"],
    openingHours: "Mon-Fri 8am-6pm",
    ...more,
  };
  return member.run(SuggestShopDocument, { input });
}

export async function comment(member: Client, shopId: string, text: string) {
  return (await member.run(PostCommentDocument, { input: { shopId, text } })).id;
}
