import { checkText, type Verdict } from "./validation.ts";

export const EMAIL_MAX_LENGTH = 254;

const LOCAL_PART = /^[^\s@"(),:;<>[\\\].]+(\.[^\s@"(),:;<>[\\\].]+)*$/u;
const DOMAIN = /^([\p{L}\p{N}][\p{L}\p{N}\p{M}-]*\.)+\p{L}[\p{L}\p{N}\p{M}-]+$/u;

/** Case, surrounding spaces and full-width letters (from an input method) make no difference. */
export function normalizeEmail(email: string): string {
  return email.normalize("NFKC").trim().toLowerCase();
}

export function checkEmail(email: string): Verdict {
  const address = normalizeEmail(email);
  const verdict = checkText(address, { maxLength: EMAIL_MAX_LENGTH });
  if (verdict) return verdict;
  const [localPart = "", domain = "", ...rest] = address.split("@");
  const isAddress = rest.length === 0 && LOCAL_PART.test(localPart) && DOMAIN.test(domain);
  return isAddress ? undefined : "INVALID_EMAIL";
}
