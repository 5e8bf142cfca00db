/** The feed, a profile and the bell's count, among 100,000 members and a million comments. */
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { UnreadCountDocument } from "#tests/operations/activity.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import { openSite } from "#tests/support/site.ts";
import { ActivityDocument } from "#web/features/community/community-page.generated.ts";
import { MemberPageDocument } from "#web/features/community/member-page.generated.ts";
import { addCrowd, COMMENTS, MEMBERS, publicMemberIds, QUIET_CITY } from "./support/crowd.ts";
import { atLeast, atMost, p95, timesEmpty } from "./support/measure.ts";

const RUNS = 200;

export async function* run() {
  const site = await openSite();
  try {
    const [reader, visitor] = [await site.member(), site.visitor()];
    await addCrowd(site, (await reader.run(ViewerIdDocument)).id);
    for (const [table, least] of Object.entries({ users: MEMBERS, comments: COMMENTS })) {
      const [{ count }] = await site.sql(`SELECT count(*)::int FROM ${table}`);
      yield atLeast(`Rows of ${table}, in thousands`, count / 1000, least / 1000);
    }
    const [busiest, ...others] = await publicMemberIds(site, RUNS + 1);

    let cursor: string | undefined;
    const feed = async (variables) => {
      const { nodes, pageInfo } = await visitor.run(ActivityDocument, {
        locale: "EN",
        ...variables,
      });
      cursor = pageInfo.endCursor;
      return nodes.length;
    };
    const profile = async (id) =>
      (await visitor.run(MemberPageDocument, { id, locale: "EN" })).activity.nodes.length;

    const reads = {
      "The feed": () => feed({}),
      "The feed, page after page": () => feed({ after: cursor }),
      "The feed of each city in turn": (n) => feed({ cityId: CITY_IDS[n % CITY_IDS.length] }),
      "The feed of a city that has long been quiet": () => feed({ cityId: QUIET_CITY }),
      "The feed in the rarest language": () => feed({ language: "FR" }),
      "The feed of that city in that language": () => feed({ cityId: QUIET_CITY, language: "FR" }),
      "The feed of each kind in turn": (n) =>
        feed({ kind: ["COMMENT", "PHOTO", "RECIPE", "LIST"][n % 4] }),
      "A profile, each time another": (n) => profile(others[n]).then((count) => count + 1),
      "The profile of the busiest member": () => profile(busiest),
      "The bell's count, of 2,000 unread": async () =>
        (await reader.run(UnreadCountDocument)).unreadNotificationCount,
    };
    const empty = await p95(RUNS, () => visitor.run(PingDocument));
    for (const [work, read] of Object.entries(reads)) {
      const time = await p95(RUNS, async (n) => {
        if ((await read(n)) === 0) throw new Error(`${work} found nothing.`);
      });
      yield atMost(`${work}, 95th percentile`, time, 50, "ms", timesEmpty(time, empty));
    }
  } finally {
    await site.close();
  }
}
