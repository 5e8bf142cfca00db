import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "react-router-dom";
import {
  LANGUAGE_NAMES,
  LANGUAGE_TAGS,
  type Locale,
  LOCALES,
  localize,
  splitLocale,
} from "#server/domain/locales.ts";
import { renderedSearch } from "#web/app/page-matching.ts";
import { LANGUAGE_STORAGE_KEY, languageCookie } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { returnToIn } from "#web/lib/session/return-to.ts";
import { textStore } from "#web/lib/storage/store.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { AS_ITEM, Dropdown, itemRecipe } from "#web/ui/forms/dropdown.tsx";
import { type SameScroll, scrollKeyOf } from "#web/app/shell/scroll-key.ts";
import { styled } from "#web/ui/styled.tsx";

const LanguageLink = styled(Link, itemRecipe, AS_ITEM);

export function LanguageSelector(): ReactNode {
  const { t } = useTranslation();
  // On a phone, a member's bell takes the place of the language's code.
  const { member } = useAuth();
  const location = useLocation();
  const { pathname, search, hash } = location;
  const { path, locale } = splitLocale(pathname);
  // The server never sees the hash, and renders with only some parameters.
  const here = path + (useHydrated() ? search + hash : renderedSearch(pathname, search));
  const { returnTo } = returnToIn(location.state) ?? {};
  const state = { returnTo, ...({ scrollKey: scrollKeyOf(location) } satisfies SameScroll) };

  return (
    <Dropdown
      label={
        <>
          <Globe />
          <styled.span srOnly>{t("nav.language")}</styled.span>
          <styled.span hideFrom="xl" hideBelow={member ? "sm" : undefined}>
            {locale.toUpperCase()}
          </styled.span>
          <styled.span hideBelow="xl">{LANGUAGE_NAMES[locale]}</styled.span>
        </>
      }
      trigger={{ paddingInline: { base: 2, xl: 3 }, gap: 1 }}
    >
      {LOCALES.map((other) => (
        <LanguageLink
          key={other}
          to={localize(here, other)}
          state={state}
          preventScrollReset
          lang={LANGUAGE_TAGS[other]}
          hrefLang={LANGUAGE_TAGS[other]}
          aria-current={other === locale ? "true" : undefined}
          data-needs-app
          onClick={() => remember(other)}
        >
          {LANGUAGE_NAMES[other]}
        </LanguageLink>
      ))}
    </Dropdown>
  );
}

function remember(locale: Locale): void {
  document.cookie = languageCookie(locale);
  textStore(LANGUAGE_STORAGE_KEY).write(locale);
}
