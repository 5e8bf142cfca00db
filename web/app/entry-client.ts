/** The one script of every page. It is small, and fetches the app when the page needs it. */
import { revealOnce } from "#web/lib/reveal.ts";
import { ignoreDoubleTaps } from "./browser/double-taps.ts";
import { holdEarlyTaps } from "./browser/early-taps.ts";
import { keepOffline } from "./browser/keep-offline.ts";
import { untilAppIsNeeded } from "./browser/need-for-app.ts";
import { type PageState, ROOT_ELEMENT_ID, STATE_ELEMENT_ID } from "./page-state.ts";

const root = document.getElementById(ROOT_ELEMENT_ID);
const stateJson = document.getElementById(STATE_ELEMENT_ID)?.textContent;
if (!root || !stateJson) throw new Error("This is not a page that the server rendered.");
const state = JSON.parse(stateJson) as PageState;

ignoreDoubleTaps();
holdEarlyTaps(start(root));
root.querySelectorAll<HTMLElement>("[data-reveal]").forEach(revealOnce);
void keepOffline(state.assets.entry);

async function start(element: Element): Promise<void> {
  if (state.router) await firstPaint();
  if (state.canWait) await untilAppIsNeeded();
  for (const href of state.assets.modules) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    );
  }
  const { startApp } = await import("./browser/start-app.tsx");
  await startApp(element, state);
}

/** A hidden tab paints nothing. */
async function firstPaint(): Promise<void> {
  if (!document.hidden) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
}
