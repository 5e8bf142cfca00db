import type { HydrationState } from "react-router-dom";
import type { PageAssets, PublicSettings } from "#server/domain/site/frontend.ts";
import type { Strings } from "#web/lib/i18n/i18n.ts";

export const STATE_ELEMENT_ID = "page-state";
export const ROOT_ELEMENT_ID = "root";

/** What the server rendered a page from, so that the browser can hydrate it without asking again. */
export interface PageState {
  readonly settings: PublicSettings;
  readonly assets: PageAssets;
  readonly strings: Strings;
  /** Whether the page is whole as HTML, so that the app can wait until it is needed. */
  readonly canWait?: boolean;
  /** The offline shell has none, since it holds no page. */
  readonly router?: HydrationState;
}
