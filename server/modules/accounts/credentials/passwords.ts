import { hash, verify } from "@node-rs/argon2";
import { checkPassword } from "#server/domain/accounts/account.ts";
import type { Verdict } from "#server/domain/validation.ts";

/** Argon2id, the library's default, at the cost that OWASP recommends. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** How many of the most frequently leaked passwords are refused. */
const COMMONEST = 3000;

let commonPasswords: Promise<ReadonlySet<string>> | undefined;

/** Keyboards and input methods produce different code points for what looks the same. */
function normalize(password: string): string {
  return password.normalize("NFKC");
}

export function hashPassword(password: string): Promise<string> {
  return hash(normalize(password), COST);
}

/** Takes as long without a stored hash as with one, so timing does not tell who is registered. */
export async function verifyPassword(
  stored: string | undefined,
  password: string,
): Promise<boolean> {
  if (stored !== undefined) return verify(stored, normalize(password));
  await hashPassword(password);
  return false;
}

export async function checkNewPassword(password: string): Promise<Verdict> {
  return (
    checkPassword(password) ?? ((await isCommonPassword(password)) ? "COMMON_PASSWORD" : undefined)
  );
}

async function isCommonPassword(password: string): Promise<boolean> {
  commonPasswords ??= import("@zxcvbn-ts/language-common").then(
    ({ dictionary }) => new Set(dictionary["passwords-common"].slice(0, COMMONEST)),
  );
  const folded = normalize(password).toLowerCase();
  return new Set(folded).size === 1 || (await commonPasswords).has(folded);
}
