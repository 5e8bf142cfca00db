/**
 * Makes Back close the topmost modal. Each modal adds a copy of the page's history entry, and the
 * router never hears of moves among those copies.
 *
 * A modal that closes in another way leaves its copy for the next one, since removing it would race
 * with whatever navigation comes next. A move that reaches a spare copy simply goes on.
 */
import { type Location, NavigationType, type RouterState } from "react-router-dom";
import { newKey } from "#web/lib/drafts/key.ts";
import { openModals } from "#web/lib/modals.ts";

/** What the copies of one entry have in their state. The original's depth is 0. */
interface Copy {
  readonly of: string;
  readonly depth: number;
}

/**
 * Call it before the router is made, so that it hears of a move first, and subscribe what it gives
 * to that router.
 */
export function closeModalsOnBack(): (state: RouterState) => void {
  let copy = currentCopy();
  // The router may have rewritten the entry since the other copies were made.
  let page = currentEntry();
  let seen: Location | undefined;

  function mark(method: "pushState" | "replaceState", as: Copy): void {
    copy = as;
    history[method]({ ...page.state, copy }, "", page.url);
  }

  openModals.subscribe(() => {
    const { length } = openModals.get();
    if (length <= (copy?.depth ?? 0)) return;
    const { of, depth } = copy ?? { of: newKey(), depth: 0 };
    page = currentEntry();
    mark("replaceState", { of, depth });
    mark("pushState", { of, depth: depth + 1 });
  });

  addEventListener("popstate", (event) => {
    const [from, to] = [copy, currentCopy()];
    copy = to;
    if (!from || from.of !== to?.of) return;
    event.stopImmediatePropagation();
    mark("replaceState", to);
    const closing = openModals.get().slice(to.depth).reverse();
    for (const { close } of closing) close();
    if (closing.length === 0) history.go(to.depth < from.depth ? -1 : 1);
  });

  return ({ location, historyAction }) => {
    if (location === seen) return;
    seen = location;
    page = currentEntry();
    if (copy && historyAction === NavigationType.Replace) mark("replaceState", copy);
    else copy = currentCopy();
  };
}

function currentEntry(): { state: object | null; url: string } {
  return { state: history.state as object | null, url: location.href };
}

function currentCopy(): Copy | undefined {
  return (history.state as { copy?: Copy } | null)?.copy;
}
