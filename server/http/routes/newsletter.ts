import type { FastifyInstance } from "fastify";
import type { Application } from "#server/app/application.ts";
import { LOCALES, localize } from "#server/domain/locales.ts";
import { NEWSLETTER_PATHS, SUBSCRIBERS_EXPORT_PATH } from "#server/domain/newsletter/newsletter.ts";
import { callerOf } from "#server/http/guards/callers.ts";
import { acceptUploads } from "#server/http/uploads.ts";

export function addNewsletterRoutes(http: FastifyInstance, application: Application): void {
  const { newsletter } = application.services;

  void http.register(async (scope) => {
    await acceptUploads(scope);

    scope.get(SUBSCRIBERS_EXPORT_PATH, async (request, reply) => {
      const csv = await newsletter.exportSubscribers(callerOf(application, request, reply));
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", 'attachment; filename="beanbelt-subscribers.csv"')
        .send(csv);
    });

    // One click (RFC 8058): a mail provider posts to the page's address. Its body adds nothing.
    for (const locale of LOCALES) {
      scope.post<{ Querystring: { token?: string | string[] } }>(
        localize(NEWSLETTER_PATHS.unsubscribe, locale),
        async (request) => {
          await newsletter.unsubscribe(String(request.query.token));
          return { status: "unsubscribed" };
        },
      );
    }
  });
}
