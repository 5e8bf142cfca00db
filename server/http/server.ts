import { type AddressInfo, isIPv6 } from "node:net";
import { constants } from "node:zlib";
import compress from "@fastify/compress";
import etag from "@fastify/etag";
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from "fastify";
import type { Application } from "#server/app/application.ts";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { createApi } from "#server/app/api.ts";
import type { Config } from "#server/platform/config.ts";
import { codeOf, messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { networkOf } from "#server/platform/rate-limits/network.ts";
import { workFor } from "#server/platform/work/requester.ts";
import { createAnswerCache } from "./cache/answer-cache.ts";
import { endConnectionsOnClose } from "./connections.ts";
import { answerFailure } from "./failures.ts";
import type { LoadFrontend } from "./frontend.ts";
import { createRequestLimit } from "./guards/request-limit.ts";
import { securityHeaders } from "./guards/security-headers.ts";
import { publicSettings } from "./public-settings.ts";
import { createRenderQueue } from "./render-queue.ts";
import { addAccountRoutes } from "./routes/account.ts";
import { addDiaryRoutes } from "./routes/diary.ts";
import { addGraphqlRoute } from "./routes/graphql.ts";
import { addHealthRoute } from "./routes/health.ts";
import { addListRoutes } from "./routes/lists.ts";
import { addNewsletterRoutes } from "./routes/newsletter.ts";
import { addOfflineRoutes } from "./routes/offline.ts";
import { addPageRoutes } from "./routes/pages.ts";
import { addPhotoRoutes } from "./routes/photos.ts";
import { addPortraitRoute } from "./routes/portraits.ts";
import { addRecipePreviewRoute } from "./routes/recipe-previews.ts";
import { addShopImportRoute } from "./routes/shop-import.ts";
import { addShopPhotoRoutes } from "./routes/shop-photos.ts";
import { addShopRoutes } from "./routes/shops.ts";
import { addSitemapRoutes } from "./routes/sitemap.ts";
import { addUnknownRoutes } from "./routes/unknown.ts";
import { addUnsubscribeRoutes } from "./routes/unsubscribe.ts";
import type { Site } from "./site.ts";

export interface HttpServer {
  readonly address: string;
  /** Lets requests in progress finish. */
  readonly close: () => Promise<void>;
}

export async function startHttpServer(
  application: Application,
  loadFrontend: LoadFrontend,
): Promise<HttpServer> {
  const { config } = application.platform;
  const log: FastifyBaseLogger = application.platform.log;
  const http = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: config.logLevel !== "debug" }),
    rewriteUrl: ({ url = "/" }) => withValidEscapes(url),
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
  });
  http.setErrorHandler(answerFailure);
  endConnectionsOnClose(http);

  const frontend = await loadFrontend(http);
  const { inlineScript } = await frontend.renderer();
  http.addHook(
    "onRequest",
    securityHeaders(config, frontend.isDevelopment ? undefined : inlineScript),
  );
  await http.register(etag, { weak: true });
  await http.register(compress, {
    encodings: ["br", "gzip"],
    globalDecompression: false,
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } },
  });

  // After the body is read, since a stream's events would lose the requester.
  http.addHook("preHandler", (request, _, done) => workFor(networkOf(request.ip), done));

  const site: Site = {
    application,
    api: createApi(application.platform, application.services),
    sendCached: createAnswerCache(application),
    queueRender: createRenderQueue(http),
    limitRequests: createRequestLimit(application.platform),
  };
  addHealthRoute(http, application.platform);
  addGraphqlRoute(http, site);
  addAccountRoutes(http, application);
  addShopPhotoRoutes(http, application);
  addPortraitRoute(http, application);
  addShopRoutes(http, site);
  addListRoutes(http, site);
  addRecipePreviewRoute(http, site);
  addPhotoRoutes(http, application);
  addDiaryRoutes(http, application);
  addNewsletterRoutes(http, site);
  addUnsubscribeRoutes(http, application);
  addShopImportRoute(http, application);
  const settings = async (): Promise<PublicSettings> =>
    publicSettings(config, address, await application.services.cities.forMenu());
  addOfflineRoutes(http, site, frontend, settings);
  addSitemapRoutes(http, site, frontend);
  addUnknownRoutes(http);
  addPageRoutes(http, site, frontend, settings);

  const address = await listen(http, config);
  application.platform.setListeningAddress(address);
  return { address, close: () => http.close() };
}

/** A path whose escapes cannot be decoded is taken literally, and so gets the page for "not found". */
function withValidEscapes(url: string): string {
  const [path = ""] = url.split("?");
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll("%", "%25") + url.slice(path.length);
  }
}

async function listen(http: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    await http.listen({ host, port });
  } catch (cause) {
    await http.close();
    const reason =
      codeOf(cause) === "EADDRINUSE"
        ? `Port ${port} is already in use. Set PORT to another one.`
        : `Cannot listen on HOST ${host}, PORT ${port}: ${messageOf(cause)}`;
    throw new OperatorError(reason, { cause });
  }
  const isWildcard = host === "0.0.0.0" || host === "::";
  const name = isWildcard ? "localhost" : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(http.server.address() as AddressInfo).port}`;
}
