/** How each request is answered. Nothing here writes to a cache. */
import { localize, splitLocale } from "#server/domain/locales.ts";
import type { OfflineKit } from "#server/domain/site/offline.ts";
import { GRAPHQL_PATH } from "#server/domain/site/public-api.ts";
import { isHashed } from "./keeping.ts";
import { kept, keptKit, keptKits, latest } from "./releases.ts";

/** How long a weak signal gets, where what is kept would do as well. */
const PATIENCE_MILLISECONDS = 4000;
/** Once it has kept the reader waiting, and until it next answers or fails. */
const SHORT_PATIENCE_MILLISECONDS = 500;

/** What a proxy says when the server behind it is down. */
const GATEWAY_FAILURES = [502, 503, 504];

let isSignalWeak = false;

/** Undefined leaves the request to the browser, as if there were no worker. */
export function responseTo(request: Request): Promise<Response> | undefined {
  const url = new URL(request.url);
  const { origin, pathname } = url;
  if (request.method !== "GET" || origin !== location.origin) return undefined;
  if (pathname.startsWith("/api/")) return undefined;

  if (pathname.startsWith(GRAPHQL_PATH)) {
    // Only a loader asks without the session's cookie.
    if (request.credentials !== "omit") return undefined;
    return networkOr(request, () => keptAnswer(pathname + url.search));
  }
  if (isHashed(pathname)) return keptOrNetwork(request, pathname);
  if (/\.(svg|webmanifest)$/.test(pathname)) return networkOr(request, () => keptFile(pathname));
  if (request.mode === "navigate" && !pathname.includes(".")) {
    return networkOr(request, (isSlow) => keptPage(url, isSlow));
  }
  return undefined;
}

async function keptOrNetwork(request: Request, path: string): Promise<Response> {
  return (await kept(path).catch(() => undefined)) ?? fetch(request);
}

/** The network's answer, unless it fails or is slow and something can stand in for it. */
async function networkOr(
  request: Request,
  standIn: (isSlow: boolean) => Promise<Response | undefined>,
): Promise<Response> {
  const network = fetch(request).catch(() => Response.error());
  const instead = (isSlow: boolean): Promise<Response | undefined> =>
    standIn(isSlow).catch(() => undefined);

  const patience = isSignalWeak ? SHORT_PATIENCE_MILLISECONDS : PATIENCE_MILLISECONDS;
  const isSlow = await takesLonger(network, patience);
  isSignalWeak = isSlow;
  if (isSlow) void network.then(() => (isSignalWeak = false));
  const early = isSlow ? await instead(true) : undefined;
  if (early) return early;

  const answer = await network;
  const hasFailed = answer.type === "error" || GATEWAY_FAILURES.includes(answer.status);
  return (hasFailed ? await instead(false) : undefined) ?? answer;
}

function takesLonger(work: Promise<unknown>, milliseconds: number): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds, true);
    void work.then(() => resolve(false));
  });
}

async function keptFile(path: string): Promise<Response | undefined> {
  return kept(path, (await latest())?.release);
}

async function keptAnswer(address: string): Promise<Response | undefined> {
  for (const kit of await keptKits()) {
    const answer = ((await kit.json()) as OfflineKit).answers[address];
    if (answer) return new Response(answer, { headers: { "content-type": "application/json" } });
  }
  return undefined;
}

/** The shell, in which the app renders the page or says that the page needs a network. */
async function keptPage(url: URL, isSlow: boolean): Promise<Response | undefined> {
  const newest = await latest();
  if (!newest) return undefined;
  const { path, locale } = splitLocale(url.pathname);
  const response = await keptKit(newest.release, locale);

  // `/` is in the reader's language, and so is a page whose own language was never kept.
  if (locale !== newest.locale && (!response || url.pathname === "/")) {
    return isSlow ? undefined : Response.redirect(localize(path + url.search, newest.locale));
  }
  if (!response) return undefined;

  const { shell, pages } = (await response.json()) as OfflineKit;
  if (isSlow && !pages.includes(url.pathname)) return undefined;
  // The kit came with the security headers of any page, the Content-Security-Policy among them.
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "etag"]) headers.delete(name);
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(shell, { headers });
}
