import { DEFAULT_LOCALE, type Locale } from "#server/domain/locales.ts";
import { checkText, type FieldError, tidy } from "#server/domain/validation.ts";

/** The pages that links in the newsletter's mail lead to. */
export const NEWSLETTER_PATHS = {
  confirm: "/newsletter/confirm",
  unsubscribe: "/newsletter/unsubscribe",
} as const;

export const CONFIRMATION_DAYS = 7;

export const SUBSCRIBERS_EXPORT_PATH = "/api/newsletter/subscribers.csv";

export const ISSUE_MAX_LENGTH = { subject: 150, markdown: 15_000 } as const;

/** An issue in one language. */
export interface Edition {
  readonly locale: Locale;
  readonly subject: string;
  readonly markdown: string;
}

export function isBlank({ subject, markdown }: Edition): boolean {
  return tidy(subject) === "" && tidy(markdown) === "";
}

/** A draft may be unfinished. To be sent it needs English, and no edition may be half written. */
export function checkEditions(editions: readonly Edition[], use: "draft" | "send"): FieldError[] {
  const written = editions.filter((edition) => !isBlank(edition));
  if (use === "send" && !written.some(({ locale }) => locale === DEFAULT_LOCALE)) {
    written.unshift({ locale: DEFAULT_LOCALE, subject: "", markdown: "" });
  }
  return written.flatMap((edition) =>
    (["subject", "markdown"] as const).flatMap((field) => {
      const code = checkText(edition[field], {
        maxLength: ISSUE_MAX_LENGTH[field],
        optional: use === "draft",
        multiline: field === "markdown",
      });
      return code ? { path: [edition.locale, field], code } : [];
    }),
  );
}
