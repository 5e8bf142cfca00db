import type { TFunction } from "i18next";
import type { FieldError, FieldErrorCode } from "#server/domain/validation.ts";
import type { RefusalFragment } from "./user-error.generated.ts";

/** Issues by the name of their field, whether a form found them or the server did. */
export type FieldErrors = Partial<Record<string, FieldErrorCode>>;

export function byField(issues: readonly FieldError[] | RefusalFragment["issues"]): FieldErrors {
  return Object.fromEntries(
    issues.map(({ path, code }) => [path.join("."), code as FieldErrorCode]),
  );
}

export function wordFieldError(
  t: TFunction,
  code: FieldErrorCode | undefined,
  limits: { min?: number; max?: number } = {},
): string | undefined {
  return code && t(`fieldErrors.${code}`, { ...limits, ns: "common" });
}

/** The refusals that any mutation can meet, in words. Others are the caller's to word. */
export function wordRefusal(t: TFunction, refusal: RefusalFragment): string | undefined {
  if (refusal.code === "UNAUTHENTICATED") return t("errors.signedOut", { ns: "common" });
  if (refusal.reason !== null)
    return t("errors.suspended", { ns: "common", reason: refusal.reason });
  if (refusal.code !== "RATE_LIMITED") return undefined;
  const count = Math.ceil((refusal.retryAfterSeconds ?? 60) / 60);
  return t("errors.rateLimited", { ns: "common", count });
}

/** Moves to the first field that a form has just marked as wrong. */
export function focusFirstInvalid(form: HTMLFormElement): void {
  requestAnimationFrame(() => form.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
}
