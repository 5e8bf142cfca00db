import { checkEmail, normalizeEmail } from "#server/domain/email.ts";
import type { Locale } from "#server/domain/locales.ts";
import { VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import type { Caller } from "#server/modules/access/caller.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { type Guide, guideAsMail, writeGuide } from "./guide.ts";

export interface RequestedGuide extends Guide {
  readonly isMailed: boolean;
}

export interface FreeGuideService {
  /** The address is used for this one mail, and is not kept. */
  request: (
    caller: Caller,
    input: { email: string; varietalId: string; locale: Locale },
  ) => Promise<RequestedGuide>;
}

export function createFreeGuideService(platform: Platform): FreeGuideService {
  const { db, mail, publicUrl, rateLimits } = platform;

  return {
    async request(caller, { email, varietalId, locale }) {
      const varietal = VARIETAL_IDS.find((id) => id === varietalId);
      if (!varietal) throw new UserError("NOT_FOUND", "There is no such varietal.");
      refuseInvalid(fieldErrorsOf({ email: checkEmail(email) }));
      await rateLimits.spend("free-guide", caller);

      const to = normalizeEmail(email);
      const guide = writeGuide(varietal, locale);
      const isMailed = await mail.allows("free-guide", to);
      if (isMailed) {
        const content = guideAsMail(guide, locale, publicUrl());
        await db.$transaction((tx) => mail.enqueue(tx, { to, ...content }));
      }
      return { ...guide, isMailed };
    },
  };
}
