import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import {
  PHOTO_MAX_BYTES,
  PHOTO_REFUSALS,
  PHOTOS_PATH,
  photoUrl,
  type UploadedPhoto,
} from "#server/domain/photos/photo.ts";
import type { Application } from "#server/app/application.ts";
import { PhotoError } from "#server/modules/photos/photo-error.ts";
import { UserError } from "#server/platform/user-error.ts";
import { callerOf, isForeign } from "#server/http/guards/callers.ts";
import { openToTokens } from "#server/http/guards/open-origins.ts";
import { acceptUploads, HttpRefusal, receiveFile } from "#server/http/uploads.ts";

export function addPhotoRoutes(http: FastifyInstance, application: Application): void {
  const { photos } = application.services;

  async function upload(request: FastifyRequest, reply: FastifyReply): Promise<UploadedPhoto> {
    const caller = await callerOf(application, request, reply).withScope("DIARY_WRITE");
    if (!caller.hasToken && isForeign(request, application.platform.config.publicUrl)) {
      throw new UserError("FORBIDDEN", "Another site may not upload photos without a token.");
    }
    try {
      const { id, width, height } = await photos.upload(caller, () =>
        receiveFile(request, PHOTO_MAX_BYTES),
      );
      // Whoever has hung up will never learn the id.
      if (reply.raw.destroyed) await photos.remove(caller, id);
      reply.status(201).header("location", photoUrl(id));
      return { id, url: photoUrl(id), thumbnailUrl: photoUrl(id, "thumbnail"), width, height };
    } catch (error) {
      if (!(error instanceof PhotoError)) throw error;
      throw new HttpRefusal(PHOTO_REFUSALS[error.code], error.code, error.message);
    }
  }

  void http.register(async (scope) => {
    await acceptUploads(scope);
    openToTokens(scope, [PHOTOS_PATH, photoUrl(":id"), photoUrl(":id", "thumbnail")]);
    scope.post(PHOTOS_PATH, upload);

    for (const size of ["full", "thumbnail"] as const) {
      scope.get<{ Params: { id: string } }>(photoUrl(":id", size), async (request, reply) => {
        const caller = await callerOf(application, request, reply).withScope("DIARY_READ");
        const member = await caller.member();
        const jpeg = member && (await photos.read(member, request.params.id, size));
        if (!jpeg) throw new UserError("NOT_FOUND", "You have no such photo.");
        return reply.type("image/jpeg").send(jpeg);
      });
    }
  });
}
