import { checkFullName } from "#server/domain/accounts/account.ts";
import { knownTimezone } from "#server/domain/accounts/timezone.ts";
import type { Locale } from "#server/domain/locales.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import {
  type Caller,
  type Member,
  requireContributor,
  requireMember,
} from "#server/modules/access/caller.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";

interface ProfileInput {
  readonly fullName?: string | null;
  readonly locale?: Locale | null;
  readonly timezone?: string | null;
}

export interface ProfileService {
  /** What is omitted stays as it is. A null or blank name removes the name. */
  update: (caller: Caller, input: ProfileInput) => Promise<Member>;
}

export function createProfileService({ db }: Platform): ProfileService {
  return {
    async update(caller, input) {
      const member = await requireMember(caller);
      const timezone = knownTimezone(input.timezone);
      refuseInvalid(
        fieldErrorsOf({
          fullName: checkFullName(input.fullName, true),
          timezone: input.timezone != null && !timezone ? "UNKNOWN_VALUE" : undefined,
        }),
      );
      const fullName = input.fullName === undefined ? undefined : tidy(input.fullName) || null;
      // The name is public, so a suspension freezes it.
      const isRenamed =
        fullName !== undefined &&
        (await db.user.count({ where: { id: member.id, fullName } })) === 0;
      if (isRenamed) await requireContributor(caller);
      await db.user.updateMany({
        where: { id: member.id },
        data: { fullName, locale: input.locale ?? undefined, timezone },
      });
      return member;
    },
  };
}
