/** A guide is read, and its links are followed, as plain HTML. These are the signs that it needs more. */
import { GRAPHQL_PATH } from "#server/domain/site/public-api.ts";
import { browserStorage, tabStorage } from "#web/lib/storage/web-storage.ts";

/** What does nothing without the app. */
const CONTROLS = "button, input, select, textarea, [data-needs-app]:not(a)";
/** What does more with it: the menus, and a link such as a term that opens its definition. */
const ENHANCED = "header:not(main *), a[data-needs-app]";
/** Half a screen, so that a control responds by the time that it is reached. */
const LOOK_AHEAD = "0px 0px 50%";

type Watch = (needed: () => void, signal: AbortSignal) => void;

/** What is stored may be a brew or a lesson's progress, and a hash may name something folded. */
const storageOrHash: Watch = (needed, signal) => {
  if (location.hash || [browserStorage, tabStorage].some(({ keys }) => keys().length > 0)) needed();
  for (const type of ["hashchange", "storage"]) addEventListener(type, needed, { signal });
};

const controlNearby: Watch = (needed, signal) => {
  const observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && needed(),
    { rootMargin: LOOK_AHEAD },
  );
  for (const control of document.querySelectorAll(`main :is(${CONTROLS})`))
    observer.observe(control);
  signal.addEventListener("abort", () => observer.disconnect());
};

const readerReaching: Watch = (needed, signal) => {
  function check({ target }: Event): void {
    if (target instanceof Element && target.closest(`${CONTROLS}, ${ENHANCED}`)) needed();
  }
  // A mouse that only rests where the page loads or scrolls sends "pointerover".
  for (const type of ["pointermove", "pointerdown", "focusin", "click"])
    addEventListener(type, check, { signal, capture: true });
};

/** The app puts another picture in its place. */
const brokenImage: Watch = (needed, signal) => {
  const isBroken = (image: HTMLImageElement): boolean =>
    image.complete && image.currentSrc !== "" && image.naturalWidth === 0;
  if ([...document.images].some(isBroken)) needed();
  addEventListener("error", needed, { signal, capture: true });
};

/** A session's cookie can outlast the browser's storage, and no script can see it. */
const session: Watch = (needed, signal) => {
  fetch(`${GRAPHQL_PATH}?query={viewer{id}}`, { signal })
    .then((response) => response.json() as Promise<{ data?: { viewer: object | null } }>)
    .then(({ data }) => data?.viewer && needed())
    .catch(() => undefined);
};

export function untilAppIsNeeded(): Promise<void> {
  const watching = new AbortController();
  return new Promise((resolve) => {
    function needed(): void {
      watching.abort();
      resolve();
    }
    for (const watch of [storageOrHash, brokenImage, controlNearby, readerReaching, session]) {
      if (!watching.signal.aborted) watch(needed, watching.signal);
    }
  });
}
