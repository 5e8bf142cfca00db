import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { ScrollRestoration, useLocation, useMatches, useNavigation } from "react-router-dom";
import { LANGUAGE_TAGS, splitLocale } from "#server/domain/locales.ts";
import { manifestPath } from "#server/domain/site/offline.ts";
import type { PageData } from "#web/lib/page.ts";
import { Box } from "#web/ui/styled.tsx";
import { scrollKeyOf } from "./scroll-key.ts";
import { documentTitle } from "./title.ts";

export const MAIN_ID = "main";

/** Does for a move within the app what the browser does for a new page. */
export function NavigationEffects(): ReactNode {
  const { t } = useTranslation();
  const { pathname, hash } = useLocation();
  const { path, locale } = splitLocale(pathname);
  const data = useMatches().at(-1)?.loaderData as PageData | undefined;
  const title = documentTitle(data?.meta.title ?? t("errorPage.title"));
  const isLoading = useNavigation().state === "loading";

  useEffect(() => {
    document.title = title;
    document.documentElement.lang = LANGUAGE_TAGS[locale];
    document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestPath(locale));
    // Tells styles and tests that the page's controls now respond.
    document.documentElement.dataset.hydrated = "";
  }, [title, locale]);

  const shownPath = useRef(path);
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    const main = document.getElementById(MAIN_ID);
    if (!hash && !main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
  }, [path, hash]);

  return (
    <>
      <ScrollRestoration getKey={scrollKeyOf} />
      <Box
        position="fixed"
        top={0}
        left={0}
        zIndex="toast"
        height="3px"
        bg="accent"
        width={isLoading ? "85%" : 0}
        transition={isLoading ? "width 4s cubic-bezier(0, .8, .2, 1) .15s" : "none"}
      />
    </>
  );
}
