import type { PhotoSize } from "#server/domain/photos/photo.ts";

export const SIZES: readonly PhotoSize[] = ["full", "thumbnail"];

/** An id ends in random digits, which spread the files evenly over 256 folders. */
export function photoKey(id: string, size: PhotoSize): string {
  return `photos/${id.slice(-2)}/${id}-${size}.jpg`;
}

export function photoKeys(id: string): string[] {
  return SIZES.map((size) => photoKey(id, size));
}
