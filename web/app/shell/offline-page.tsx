import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "react-router-dom";
import {
  LANGUAGE_NAMES,
  type Locale,
  LOCALES,
  localize,
  splitLocale,
} from "#server/domain/locales.ts";
import { kitPath } from "#server/domain/site/offline.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink, buttonRecipe } from "#web/ui/button.ts";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { styled } from "#web/ui/styled.tsx";
import { documentTitle } from "./title.ts";

const LanguageLink = styled(Link, buttonRecipe);

/** For a page that the browser has not kept, or has kept only in other languages. */
export function OfflinePage(): ReactNode {
  const { t } = useTranslation();
  const { pathname, search, hash } = useLocation();
  const { path, locale } = splitLocale(pathname);
  const [kept, setKept] = useState<readonly Locale[]>([]);
  const others = kept.includes(locale) ? [] : kept;
  const title = t(others.length > 0 ? "offline.languageTitle" : "offline.title");

  useEffect(() => void keptLocales().then(setKept, () => undefined), []);
  useEffect(() => {
    document.title = documentTitle(title);
  }, [title]);

  if (others.length > 0) {
    return (
      <DeadEnd title={title} message={t("offline.languageMessage")} hasHomeLink={false}>
        {others.map((other) => (
          <LanguageLink key={other} to={localize(path + search + hash, other)} replace>
            {t("offline.continueIn", { language: LANGUAGE_NAMES[other] })}
          </LanguageLink>
        ))}
      </DeadEnd>
    );
  }
  return (
    <DeadEnd title={title} message={t("offline.message")}>
      <ButtonLink to={paths.guidedBrews} variant="outline">
        {t("nav.guidedBrews")}
      </ButtonLink>
    </DeadEnd>
  );
}

/** It rejects without HTTPS, where there are no caches. */
async function keptLocales(): Promise<Locale[]> {
  const kits = await Promise.all(
    LOCALES.map((locale) => caches.match(kitPath(locale), { ignoreVary: true })),
  );
  return LOCALES.filter((_, index) => kits[index]);
}
