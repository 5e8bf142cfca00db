import type { Sources } from "#server/graphql/context.ts";
import type { Yoga } from "#server/app/api.ts";
import { VISITOR } from "#server/modules/access/caller.ts";

/** A `fetch` for the web app's loaders, which reaches the API within this process, as a visitor. */
export function visitorFetch(api: Yoga, siteUrl: string, sources: Sources): typeof fetch {
  return async (input, init = {}) =>
    api.fetch(new URL(input as string, siteUrl), init, { caller: VISITOR, sources });
}
