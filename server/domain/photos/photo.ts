export const MAX_PHOTOS_PER_ENTRY = 6;
export const PHOTO_MAX_BYTES = 5 * 1024 * 1024;
export const PHOTO_MAX_PIXELS = 64_000_000;

/** The longer side, in pixels, to which a photo and its thumbnail are reduced. */
export const PHOTO_MAX_SIDE = 2560;
export const THUMBNAIL_MAX_SIDE = 640;

/** How long a photo that no entry has taken is kept, for the draft that it may be part of. */
export const DRAFT_PHOTO_DAYS = 14;

export const PHOTO_MEDIA_TYPES = [
  "image/jpeg",
  "image/png",
  "image/webp",
  "image/heic",
  "image/heif",
] as const;

/** Why an upload is refused, with its HTTP status. */
export const PHOTO_REFUSALS = {
  INVALID_UPLOAD: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  FILE_TOO_LARGE: 413,
  QUOTA_EXCEEDED: 413,
  UNSUPPORTED_IMAGE: 415,
  DAMAGED_IMAGE: 422,
  TOO_MANY_PIXELS: 422,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
} as const;
export type PhotoRefusal = keyof typeof PHOTO_REFUSALS;

export const PHOTOS_PATH = "/api/photos";

export type PhotoSize = "full" | "thumbnail";

export function photoUrl(id: string, size: PhotoSize = "full"): string {
  return size === "full" ? `${PHOTOS_PATH}/${id}` : `${PHOTOS_PATH}/${id}/thumbnail`;
}

/** The answer to an upload. */
export interface UploadedPhoto {
  readonly id: string;
  readonly url: string;
  readonly thumbnailUrl: string;
  readonly width: number;
  readonly height: number;
}
