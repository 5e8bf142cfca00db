import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import {
  DIARY_EXPORT_PATH,
  DIARY_IMPORT_PATH,
  DIARY_IMPORTS_PATH,
  IMPORT_REFUSALS,
  type ImportJob,
  type ImportReport,
} from "#server/domain/diary/files.ts";
import type { Application } from "#server/app/application.ts";
import { canceled, ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import { isOutage } from "#server/platform/outage.ts";
import { CHOICES_QUERY, FLAG } from "#server/platform/tables/choices.ts";
import { UserError } from "#server/platform/user-error.ts";
import { callerOf, isForeign } from "#server/http/guards/callers.ts";
import { openToTokens } from "#server/http/guards/open-origins.ts";
import { acceptUploads, fileChunks, HttpRefusal } from "#server/http/uploads.ts";
import type { Caller } from "#server/modules/access/caller.ts";

const BACKGROUND = z.object({ background: FLAG.default(false) });
const IMPORT_OPTIONS = BACKGROUND.extend({ preview: FLAG.default(false) }).and(CHOICES_QUERY);

const IMPORT_PATH = `${DIARY_IMPORTS_PATH}/:id`;
const CANCEL_PATH = `${IMPORT_PATH}/cancel`;
const UNDO_PATH = `${IMPORT_PATH}/undo`;

interface OneImport {
  Params: { id: string };
}

export function addDiaryRoutes(http: FastifyInstance, application: Application): void {
  const { diaryExport, diaryImport } = application.services;

  async function download(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const caller = await callerOf(application, request, reply).withScope("DIARY_READ");
    const { fileName, zip } = await diaryExport.export(caller);
    reply.header("content-disposition", `attachment; filename="${fileName}"`);
    return reply.type("application/zip").send(zip);
  }

  async function importer(request: FastifyRequest, reply: FastifyReply): Promise<Caller> {
    const caller = await callerOf(application, request, reply).withScope("DIARY_WRITE");
    if (!caller.hasToken && isForeign(request, application.platform.config.publicUrl)) {
      throw new UserError("FORBIDDEN", "Another site may not import a diary without a token.");
    }
    return caller;
  }

  async function upload(
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<ImportReport | ImportJob> {
    const caller = await importer(request, reply);
    try {
      const { data: options, error } = IMPORT_OPTIONS.safeParse(request.query);
      if (error) throw new ImportError("INVALID_OPTION", z.prettifyError(error));
      const { preview, background, ...choices } = options;
      const file = { ...choices, receive: (maxBytes: number) => fileChunks(request, maxBytes) };
      if (preview) return await diaryImport.preview(caller, file, hangingUp(reply));

      const { job, report } = await diaryImport.start(caller, file);
      // Not in the body, which is the same as a preview's.
      reply.header("location", `${DIARY_IMPORTS_PATH}/${job.id}`);
      if (!background) return await report;
      report.catch((err: unknown) => {
        if (err instanceof ImportError || err instanceof UserError) return;
        request.log[isOutage(err) ? "warn" : "error"]({ err }, "an import failed");
      });
      reply.status(202);
      return job;
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      throw new HttpRefusal(IMPORT_REFUSALS[error.code], error.code, error.message, error.details);
    }
  }

  async function undo(request: FastifyRequest<OneImport>, reply: FastifyReply): Promise<ImportJob> {
    const caller = await importer(request, reply);
    const options = BACKGROUND.safeParse(request.query).data;
    if (!options) throw new HttpRefusal(400, "INVALID_OPTION", "background is true or false.");

    const { job, undone } = await diaryImport.undo(caller, request.params.id);
    if (!options.background) return undone;
    undone.catch((err: unknown) => request.log.warn({ err }, "an undo will be finished later"));
    reply.status(202).header("location", `${DIARY_IMPORTS_PATH}/${job.id}`);
    return job;
  }

  void http.register(async (scope) => {
    await acceptUploads(scope);
    openToTokens(scope, [
      DIARY_EXPORT_PATH,
      DIARY_IMPORT_PATH,
      DIARY_IMPORTS_PATH,
      IMPORT_PATH,
      CANCEL_PATH,
      UNDO_PATH,
    ]);
    // A HEAD request would build the whole zip for nobody.
    scope.get(DIARY_EXPORT_PATH, { exposeHeadRoute: false }, download);
    scope.post(DIARY_IMPORT_PATH, upload);
    scope.get(DIARY_IMPORTS_PATH, async (request, reply) => ({
      imports: await diaryImport.list(await importer(request, reply)),
    }));
    scope.get<OneImport>(IMPORT_PATH, async (request, reply) =>
      diaryImport.find(await importer(request, reply), request.params.id),
    );
    scope.post<OneImport>(CANCEL_PATH, async (request, reply) =>
      diaryImport.cancel(await importer(request, reply), request.params.id),
    );
    scope.post<OneImport>(UNDO_PATH, undo);
  });
}

function hangingUp(reply: FastifyReply): AbortSignal {
  const controller = new AbortController();
  reply.raw.once("close", () => controller.abort(canceled()));
  return controller.signal;
}
