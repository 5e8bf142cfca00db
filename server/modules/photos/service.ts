import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { DRAFT_PHOTO_DAYS, type PhotoSize } from "#server/domain/photos/photo.ts";
import {
  type Caller,
  type Member,
  requireMember,
  signedOut,
} from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Photo } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UserError } from "#server/platform/user-error.ts";
import { DISCARDED, LOOSE } from "./attachments.ts";
import { type ImageOptions, prepareImage } from "./images.ts";
import { photoKey, photoKeys, SIZES } from "./keys.ts";
import { PhotoError } from "./photo-error.ts";
import { createPurger } from "./purger.ts";

export interface PhotoQuota {
  readonly usedBytes: number;
  readonly limitBytes: number;
}

export interface PhotoService {
  /** `receive` is called only once the caller is known to be allowed. */
  upload: (caller: Caller, receive: () => Promise<Uint8Array>) => Promise<Photo>;
  /** Keeps an image for a member, which nothing has taken yet. Throws a PhotoError. */
  store: (member: Member, bytes: Uint8Array, options?: ImageOptions) => Promise<Photo>;
  /** A JPEG, or null unless the photo is the member's. */
  read: (member: Member, id: string, size: PhotoSize) => Promise<Buffer | null>;
  /** Throws if the member's photos are out of reach, which a download must know before it begins. */
  checkReadable: (member: Member) => Promise<void>;
  /** Deletes a photo that nothing has taken. */
  remove: (caller: Caller, id: string) => Promise<{ id: string }>;
  quota: (member: Member) => Promise<PhotoQuota>;
  /** Removes discarded photos from storage. What cannot go now goes in the background. */
  purge: () => Promise<void>;
  /** Discards abandoned photos, and purges. Any number of processes may do so at once. */
  sweep: () => Promise<void>;
}

export function createPhotoService(platform: Platform): PhotoService {
  const { config, db, files, rateLimits } = platform;
  const { purge, putOff } = createPurger(platform);
  const limitBytes = config.photoQuotaBytes;

  async function store(member: Member, bytes: Uint8Array, options?: ImageOptions): Promise<Photo> {
    const image = await prepareImage(bytes, options);
    const size = image.full.length + image.thumbnail.length;

    const photo = await db.$transaction(async (tx) => {
      await lockMember(tx, member);
      if ((await usedBytes(tx, member)) + size > limitBytes) throw new PhotoError("QUOTA_EXCEEDED");
      return tx.photo.create({
        data: { userId: member.id, width: image.width, height: image.height, bytes: size },
      });
    });

    try {
      for (const size of SIZES) await files.put(photoKey(photo.id, size), image[size]);
    } catch (error) {
      putOff();
      await db.photo.updateMany({ where: { id: photo.id }, data: DISCARDED });
      throw error;
    }
    if ((await db.photo.count({ where: { id: photo.id, userId: member.id } })) > 0) return photo;
    // The account was deleted meanwhile, and its photos may have been purged before these files came.
    await Promise.all(photoKeys(photo.id).map(files.remove));
    throw signedOut();
  }

  return {
    store,
    purge,

    async upload(caller, receive) {
      const member = await requireMember(caller);
      await rateLimits.spend("photo", member);
      return store(member, await receive());
    },

    async read({ id: userId }, id, size) {
      const photo = isId(id) ? await db.photo.findUnique({ where: { id, userId } }) : null;
      return photo && files.get(photoKey(id, size));
    },

    async checkReadable({ id: userId }) {
      const photo = await db.photo.findFirst({ where: { userId, NOT: LOOSE } });
      if (photo) await files.get(photoKey(photo.id, "thumbnail"));
    },

    async remove(caller, id) {
      const where = { id, userId: (await requireMember(caller)).id, ...LOOSE };
      const discarded = isId(id) ? await db.photo.updateMany({ where, data: DISCARDED }) : null;
      if (!discarded?.count) {
        throw new UserError(
          "NOT_FOUND",
          "You have no such photo outside an entry, a bag or a shop.",
        );
      }
      await purge();
      return { id };
    },

    quota: async (member) => ({ usedBytes: await usedBytes(db, member), limitBytes }),

    async sweep() {
      // One statement, so a photo is either taken or discarded, and never both.
      await db.photo.updateMany({
        where: {
          ...LOOSE,
          createdAt: { lt: new Date(Date.now() - DRAFT_PHOTO_DAYS * DAY_MILLISECONDS) },
        },
        data: DISCARDED,
      });
      await purge();
    },
  };
}

async function usedBytes(db: Tx, { id: userId }: Member): Promise<number> {
  const { _sum } = await db.photo.aggregate({ where: { userId }, _sum: { bytes: true } });
  return _sum.bytes ?? 0;
}
