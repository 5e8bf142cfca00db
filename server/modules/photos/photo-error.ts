import {
  PHOTO_MAX_BYTES,
  PHOTO_MAX_PIXELS,
  type PhotoRefusal,
} from "#server/domain/photos/photo.ts";

const MESSAGES = {
  FILE_TOO_LARGE: `A photo may have at most ${PHOTO_MAX_BYTES / 1024 / 1024} MB.`,
  QUOTA_EXCEEDED: "There is no room for this photo. Delete some others first.",
  UNSUPPORTED_IMAGE: "This is not a JPEG, PNG, WebP or HEIC image.",
  DAMAGED_IMAGE: "This image is damaged or incomplete.",
  TOO_MANY_PIXELS: `A photo may have at most ${PHOTO_MAX_PIXELS / 1e6} megapixels.`,
} as const satisfies Partial<Record<PhotoRefusal, string>>;

/** Why a file cannot become a photo. */
export class PhotoError extends Error {
  override readonly name = "PhotoError";
  readonly code: keyof typeof MESSAGES;

  constructor(code: keyof typeof MESSAGES, options?: ErrorOptions) {
    super(MESSAGES[code], options);
    this.code = code;
  }
}
