import { DRAFT_PHOTO_DAYS, photoUrl, THUMBNAIL_MAX_SIDE } from "#server/domain/photos/photo.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import type { PhotoQuota } from "./service.ts";

export const PhotoType = builder.prismaObject("Photo", {
  description: "A private photo: an upright JPEG with no metadata.",
  select: { id: true },
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    url: t.string({
      description: "A path on this site, which answers only its owner.",
      resolve: ({ id }) => photoUrl(id),
    }),
    thumbnailUrl: t.string({
      description: `Like \`url\`, at most ${THUMBNAIL_MAX_SIDE} pixels on its longer side.`,
      resolve: ({ id }) => photoUrl(id, "thumbnail"),
    }),
    width: t.exposeInt("width", { description: "In pixels." }),
    height: t.exposeInt("height", { description: "In pixels." }),
  }),
});

const QuotaType = builder.objectRef<PhotoQuota>("PhotoQuota").implement({
  description: "A member's room for photos. Sizes are floats because they can pass 32 bits.",
  fields: (t) => ({
    usedBytes: t.exposeFloat("usedBytes", { description: "As stored, with the thumbnails." }),
    limitBytes: t.exposeFloat("limitBytes", { description: "An upload past this is refused." }),
  }),
});

builder.prismaObjectField(ViewerType, "photoQuota", (t) =>
  t.field({
    type: QuotaType,
    description: "How much room the member's photos take, and may take.",
    resolve: (member, _, { services }) => services.photos.quota(member),
  }),
);

builder.mutationField("deletePhoto", (t) =>
  t.field({
    type: DeletedType,
    errors: orUserError,
    description: `Deletes an upload that is in no entry, bag or shop, without waiting ${DRAFT_PHOTO_DAYS} days.`,
    args: { id: t.arg.id({ required: true, description: "The photo's id." }) },
    resolve: (_, { id }, { services, caller }) => services.photos.remove(caller, id),
  }),
);
