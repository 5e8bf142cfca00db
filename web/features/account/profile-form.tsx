import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkFullName, FULL_NAME_MAX_LENGTH } from "#server/domain/accounts/account.ts";
import {
  DEFAULT_LOCALE,
  LANGUAGE_NAMES,
  LANGUAGE_TAGS,
  LOCALES,
  matchLocale,
} from "#server/domain/locales.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import type { UpdateProfileInput } from "#web/lib/api/schema.generated.ts";
import { showToast } from "#web/lib/toasts.ts";
import { ActionForm, type FormValue } from "#web/ui/forms/action-form.tsx";
import { Field, TextField } from "#web/ui/forms/field.tsx";
import { Select } from "#web/ui/forms/input.ts";
import { type AccountQuery, UpdateProfileDocument } from "./account.generated.ts";

export function ProfileForm({
  profile,
}: {
  profile: NonNullable<AccountQuery["viewer"]>;
}): ReactNode {
  const { t } = useTranslation(["account", "auth"]);
  const { t: common } = useTranslation();
  const { refresh } = useAuth();

  return (
    <ActionForm
      action={t("profile.action")}
      check={(value) => ({ fullName: checkFullName(value("fullName"), true) })}
      send={(value) => mutate(UpdateProfileDocument, { input: profileIn(value) })}
      onDone={() => {
        showToast({ tone: "success", title: t("profile.done") });
        refresh();
      }}
    >
      {(issues) => (
        <>
          <TextField
            name="fullName"
            label={t("auth:fullName")}
            hint={t("auth:fullNameHint")}
            error={wordFieldError(common, issues.fullName, { max: FULL_NAME_MAX_LENGTH })}
            defaultValue={profile.fullName ?? ""}
            autoComplete="name"
          />
          <Field label={t("profile.language")} hint={t("profile.languageHint")}>
            {(control) => (
              <Select {...control} name="locale" defaultValue={matchLocale(profile.locale)}>
                {LOCALES.map((locale) => (
                  <option key={locale} value={locale} lang={LANGUAGE_TAGS[locale]}>
                    {LANGUAGE_NAMES[locale]}
                  </option>
                ))}
              </Select>
            )}
          </Field>
          <TimezoneField saved={profile.timezone} error={wordFieldError(common, issues.timezone)} />
        </>
      )}
    </ActionForm>
  );
}

function profileIn(value: FormValue): UpdateProfileInput {
  return {
    fullName: value("fullName"),
    locale: toApiLocale(matchLocale(value("locale")) ?? DEFAULT_LOCALE),
    timezone: value("timezone"),
  };
}

function TimezoneField({ saved, error }: { saved: string; error?: string }): ReactNode {
  const { t } = useTranslation("account");
  const language = LANGUAGE_TAGS[useLocale()];
  const [timeZone, setTimeZone] = useState(saved);
  const known = ["UTC", ...Intl.supportedValuesOf("timeZone")];
  // The server may know the saved zone by a name that this browser does not list.
  const zones = [...new Set([...known, saved, timeZone])].sort();
  const time = known.includes(timeZone)
    ? new Date().toLocaleTimeString(language, {
        timeZone,
        hour: "numeric",
        minute: "2-digit",
        timeZoneName: "long",
      })
    : undefined;

  return (
    <Field
      label={t("profile.timezone")}
      hint={time && t("profile.timezoneHint", { time })}
      error={error}
    >
      {(control) => (
        <Select
          {...control}
          name="timezone"
          value={timeZone}
          onChange={(event) => setTimeZone(event.target.value)}
        >
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
