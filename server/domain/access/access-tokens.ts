import { checkText, type FieldError, fieldErrorsOf } from "#server/domain/validation.ts";

/** What a personal access token may do. Neither scope includes the other. */
export const TOKEN_SCOPES = ["DIARY_READ", "DIARY_WRITE"] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

/** Lets people and secret scanners recognize a token. */
export const TOKEN_PREFIX = "beanbelt_pat_";
export const TOKEN_NAME_MAX_LENGTH = 60;
export const TOKEN_DAYS = { min: 1, max: 3650 } as const;
export const MOST_TOKENS_PER_MEMBER = 20;
/** A token's use is recorded at most this often, so that reading costs no write. */
export const TOKEN_USE_MINUTES = 10;
/** An expired token stays listed for a while, so that its member can see why a script has stopped. */
export const EXPIRED_TOKEN_DAYS = 30;

export interface TokenDraft {
  readonly name: string;
  readonly scopes: readonly TokenScope[];
  readonly expiresInDays?: number | null;
}

export function checkTokenDraft({ name, scopes, expiresInDays: days }: TokenDraft): FieldError[] {
  const isInRange = days == null || (days >= TOKEN_DAYS.min && days <= TOKEN_DAYS.max);
  return fieldErrorsOf({
    name: checkText(name, { maxLength: TOKEN_NAME_MAX_LENGTH }),
    scopes: scopes.length > 0 ? undefined : "REQUIRED",
    expiresInDays: isInRange ? undefined : "OUT_OF_RANGE",
  });
}
