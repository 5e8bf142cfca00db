/** Only the server can end a session or remove its cookie, so a logout with no network is owed. */
import { textStore } from "#web/lib/storage/store.ts";
import { SignOutDocument } from "./auth.generated.ts";

const owed = textStore("beanbelt.logout");

export function setLogoutOwed(isOwed: boolean): void {
  owed.write(isOwed ? "owed" : null);
}

/** Tells the server of a logout that it has not heard of. It rejects if that fails. */
export async function settleLogout(): Promise<void> {
  if (owed.read() === null) return;
  const { apollo } = await import("#web/lib/api/apollo.tsx");
  await apollo.mutate({ mutation: SignOutDocument });
  setLogoutOwed(false);
  // The cookie has worked until now, and may have fetched something private.
  apollo.cache.evict({ id: apollo.cache.identify({ __typename: "Viewer" }) });
}
