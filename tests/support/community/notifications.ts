import { NotificationsDocument } from "#tests/operations/notifications.generated.ts";
import type { Client } from "#tests/support/client.ts";
import type { Site } from "#tests/support/site.ts";

export async function inboxOf(member: Client, variables = {}) {
  const { notifications, ...viewer } = await member.run(NotificationsDocument, variables);
  const { nodes, totalCount } = notifications;
  const [unread, kinds] = [viewer.unreadNotificationCount, nodes.map(({ kind }) => kind)];
  return { nodes, kinds, totalCount, unread, mailedTopics: viewer.mailedTopics };
}

/** Ends the wait of every notification that is to be mailed, and wakes the servers' jobs. */
export async function skipMailDelay(site: Pick<Site, "sql">) {
  await site.sql(`DO $$ BEGIN
    UPDATE notifications SET mail_due_at = '2020-01-01' WHERE mail_due_at IS NOT NULL;
    PERFORM pg_notify('beanbelt', '["interrupted", null]');
  END $$`);
}
