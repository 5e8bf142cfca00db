/** Who was signed in when the server was last asked, for when it cannot be. It grants nothing. */
import type { MemberFragment } from "./auth.generated.ts";
import { findPrivateKey, privateKey, readStored, writeStored } from "#web/lib/storage/storage.ts";

const NAME = "member";
const VERSION = 1;

export function rememberMember(member: MemberFragment | null): void {
  const key = member ? privateKey(member.id, NAME) : findPrivateKey(NAME);
  if (key) writeStored(key, member && JSON.stringify({ version: VERSION, member }));
}

export function lastMember(): MemberFragment | null {
  try {
    const stored = readStored(findPrivateKey(NAME) ?? "") ?? "";
    const { version, member } = JSON.parse(stored) as { version: unknown; member: MemberFragment };
    return version === VERSION ? member : null;
  } catch {
    return null;
  }
}
