import type { FastifyInstance } from "fastify";
import type { Application } from "#server/app/application.ts";
import { ACCOUNT_EXPORT_PATH } from "#server/domain/accounts/account.ts";
import { callerOf } from "#server/http/guards/callers.ts";
import { acceptUploads } from "#server/http/uploads.ts";

export function addAccountRoutes(http: FastifyInstance, application: Application): void {
  const { accountDownload } = application.services;

  void http.register(async (scope) => {
    // This route takes no upload, but answers as those do: never cached, and refusals as JSON.
    await acceptUploads(scope);

    // A HEAD request would build the whole zip for nobody.
    scope.get(ACCOUNT_EXPORT_PATH, { exposeHeadRoute: false }, async (request, reply) => {
      const caller = callerOf(application, request, reply);
      const { fileName, zip } = await accountDownload.everything(caller);
      reply.header("content-disposition", `attachment; filename="${fileName}"`);
      return reply.type("application/zip").send(zip);
    });
  });
}
