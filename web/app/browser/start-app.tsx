import { type ReactNode, startTransition, StrictMode, useEffect } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { createBrowserRouter, type DataRouter, RouterProvider } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { matchPage } from "#web/app/page-matching.ts";
import type { PageState } from "#web/app/page-state.ts";
import { Providers } from "#web/app/providers.tsx";
import { loaderContext, loadPage, routes } from "#web/app/routes.tsx";
import { fetchApi } from "#web/lib/api/outage.ts";
import { createQuery } from "#web/lib/api/query.ts";
import { addStrings } from "#web/lib/i18n/i18n.ts";
import { setSiteName } from "#web/lib/site-name.ts";
import "#web/ui/styles/fonts.ts";
import { watchForMissingScripts } from "./missing-scripts.ts";
import { closeModalsOnBack } from "./modal-history.ts";

/** A loader reads as a visitor. With no cookie, the service worker knows that it may answer. */
const query = createQuery((address) => fetchApi(address, { credentials: "omit" }));

/** Hydrates the page, or fills the offline shell. It ends once the page's controls respond. */
export async function startApp(root: Element, state: PageState): Promise<void> {
  const { settings, strings, router: hydrationData } = state;
  setSiteName(settings.siteName);
  watchForMissingScripts();
  addStrings(splitLocale(location.pathname).locale, strings);
  if (hydrationData) await loadPage(matchPage(location.pathname).page);

  const followRouter = closeModalsOnBack();
  const router = createBrowserRouter(routes, {
    hydrationData,
    getContext: () => loaderContext({ query, publicUrl: settings.publicUrl }),
  });
  router.subscribe(followRouter);

  await new Promise<void>((resolve) => {
    const app = <App router={router} settings={settings} onMount={resolve} />;
    if (hydrationData) startTransition(() => void hydrateRoot(root, app));
    else createRoot(root).render(app);
  });
}

interface Props {
  router: DataRouter;
  settings: PublicSettings;
  onMount: () => void;
}

function App({ router, settings, onMount }: Props): ReactNode {
  useEffect(() => onMount(), [onMount]);
  return (
    <StrictMode>
      <Providers settings={settings}>
        <RouterProvider router={router} />
      </Providers>
    </StrictMode>
  );
}
