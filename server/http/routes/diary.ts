import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { DATE_ORDERS } from "#server/domain/date-order.ts";
import {
  DIARY_EXPORT_PATH,
  DIARY_IMPORT_PATH,
  IMPORT_REFUSALS,
  type ImportReport,
} from "#server/domain/diary/files.ts";
import type { Application } from "#server/app/application.ts";
import { ImportError } from "#server/modules/diary/transfer/import-error.ts";
import { UserError } from "#server/platform/user-error.ts";
import { callerOf, isForeign } from "#server/http/guards/callers.ts";
import { openToTokens } from "#server/http/guards/open-origins.ts";
import { acceptUploads, fileChunks, HttpRefusal } from "#server/http/uploads.ts";

const IMPORT_OPTIONS = z.object({
  preview: z.stringbool({ truthy: ["", "true", "1"], falsy: ["false", "0"] }).default(false),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  encoding: z.string().optional(),
});

export function addDiaryRoutes(http: FastifyInstance, application: Application): void {
  const { diaryTransfer } = application.services;

  async function download(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const caller = await callerOf(application, request, reply).withScope("DIARY_READ");
    const { fileName, zip } = await diaryTransfer.export(caller);
    reply.header("content-disposition", `attachment; filename="${fileName}"`);
    return reply.type("application/zip").send(zip);
  }

  async function upload(request: FastifyRequest, reply: FastifyReply): Promise<ImportReport> {
    const caller = await callerOf(application, request, reply).withScope("DIARY_WRITE");
    if (!caller.hasToken && isForeign(request, application.platform.config.publicUrl)) {
      throw new UserError("FORBIDDEN", "Another site may not import a diary without a token.");
    }
    try {
      const options = IMPORT_OPTIONS.safeParse(request.query).data;
      if (!options) {
        const message = `preview is true or false, dateOrder is one of ${DATE_ORDERS.join(", ")}, and encoding is one name.`;
        throw new ImportError("INVALID_OPTION", message);
      }
      return await diaryTransfer.import(caller, {
        ...options,
        receive: (maxBytes) => fileChunks(request, maxBytes),
      });
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      throw new HttpRefusal(IMPORT_REFUSALS[error.code], error.code, error.message, error.details);
    }
  }

  void http.register(async (scope) => {
    await acceptUploads(scope);
    openToTokens(scope, [DIARY_EXPORT_PATH, DIARY_IMPORT_PATH]);
    // A HEAD request would build the whole zip for nobody.
    scope.get(DIARY_EXPORT_PATH, { exposeHeadRoute: false }, download);
    scope.post(DIARY_IMPORT_PATH, upload);
  });
}
