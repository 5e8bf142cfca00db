import { SignInDocument, ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import type { Client } from "#tests/support/client.ts";
import { waitForMail } from "#tests/support/outbox.ts";
import type { Site } from "#tests/support/site.ts";

export const NEW_PASSWORD = "another long phrase";

export function freshAddress() {
  return `${crypto.randomUUID()}@example.com`;
}

/** The link that carries a token, in the first mail to an address or in a later one. */
export async function mailedLink(site: Site, address: string, ordinal = 1) {
  const { links } = await waitForMail(site, address, ordinal);
  const url = new URL(links.find((link) => link.includes("#")));
  return { url, token: url.hash.slice(1) };
}

/** The member on another device, or a visitor if the password is wrong. */
export async function signedInAgain(site: Site, { email, password }, headers = {}) {
  const client = site.visitor(headers);
  await client.run(SignInDocument, { input: { email, password } });
  return client;
}

export async function isSignedIn(client: Client) {
  return (await client.run(ViewerIdDocument)) !== null;
}
