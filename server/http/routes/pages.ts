import type { FastifyInstance, FastifyRequest } from "fastify";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { noSources, type Sources } from "#server/graphql/context.ts";
import { NOT_STORED, PUBLIC } from "#server/http/cache-control.ts";
import { sendAnswer, type WholeAnswer } from "#server/http/cache/answers.ts";
import type { Frontend } from "#server/http/frontend.ts";
import type { Site } from "#server/http/site.ts";
import { visitorFetch } from "#server/http/visitor-fetch.ts";
import { UNAVAILABLE } from "#server/platform/outage.ts";

const HTML = { "content-type": "text/html; charset=utf-8" };

export function addPageRoutes(
  http: FastifyInstance,
  { application, api, sendCached, queueRender }: Site,
  frontend: Frontend,
  settings: () => Promise<PublicSettings>,
): void {
  async function page(request: FastifyRequest, url: URL, sources: Sources): Promise<WholeAnswer> {
    const apiStatuses = new Set<number>();
    const { render } = await frontend.renderer();
    const { status, ...result } = await render({
      url,
      settings: await settings(),
      assetsFor: frontend.assetsFor,
      async fetch(input, init) {
        const response = await visitorFetch(api, url.href, sources)(input, init);
        apiStatuses.add(response.status);
        return response;
      },
      onError: (err) => request.log.error({ err, path: url.pathname }, "a page failed to render"),
    });

    if ("location" in result) {
      const { location, cookie } = result;
      const headers = { location, ...(cookie && { ...NOT_STORED, "set-cookie": cookie }) };
      return { status, headers, body: "" };
    }
    if (status === 404) request.log.info({ path: url.pathname }, "page not found");
    const { html: body } = result;
    if (apiStatuses.has(UNAVAILABLE.status)) {
      const headers = { ...HTML, ...NOT_STORED, ...UNAVAILABLE.headers };
      return { status: UNAVAILABLE.status, headers, body };
    }
    return { status, headers: { ...HTML, ...(status < 500 ? PUBLIC : NOT_STORED) }, body };
  }

  http.get("/*", async (request, reply) => {
    // Joined as text: resolved as a reference, a path that starts with // would name a host.
    const publicUrl = application.platform.publicUrl();
    if (!request.url.startsWith("/") || !URL.canParse(publicUrl + request.url)) {
      return reply.status(400).send();
    }
    const { addressToRender } = await frontend.renderer();
    const address = request.url.includes("?")
      ? addressToRender(new URL(publicUrl + request.url))
      : request.url;
    const make = (sources: Sources): Promise<WholeAnswer> =>
      queueRender(request, () => page(request, new URL(publicUrl + address), sources));
    return frontend.isDevelopment
      ? sendAnswer(reply, await make(noSources()))
      : sendCached(reply, address, make);
  });
}
