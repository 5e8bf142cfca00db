import type { FastifyInstance } from "fastify";
import { LARGEST_FILE_MB, SHOP_IMPORT_PATH } from "#server/domain/cafes/import.ts";
import type { Application } from "#server/app/application.ts";
import { ShopFileError } from "#server/modules/cafes/import/read/shop-file-error.ts";
import { callerOf } from "#server/http/guards/callers.ts";
import { acceptUploads, HttpRefusal, receiveFile } from "#server/http/uploads.ts";

export function addShopImportRoute(http: FastifyInstance, application: Application): void {
  void http.register(async (scope) => {
    await acceptUploads(scope);
    scope.post(SHOP_IMPORT_PATH, async (request, reply) => {
      const caller = callerOf(application, request, reply);
      try {
        return await application.services.shopImport.upload(caller, request.query, () =>
          receiveFile(request, LARGEST_FILE_MB * 1024 * 1024),
        );
      } catch (error) {
        if (!(error instanceof ShopFileError)) throw error;
        const { code, message, row, columns, reading } = error;
        throw new HttpRefusal(422, code, message, { row, columns, reading });
      }
    });
  });
}
