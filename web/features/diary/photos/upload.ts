import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import {
  PHOTO_REFUSALS,
  type PhotoRefusal,
  PHOTOS_PATH,
  type UploadedPhoto,
} from "#server/domain/photos/photo.ts";
import { shrinkToFit } from "./shrink.ts";

export type UploadFailure = PhotoRefusal | "NOT_AN_IMAGE" | "UNREACHABLE";

/** After these, the same file may well go through on another try. */
const PASSING: readonly UploadFailure[] = [
  "UNREACHABLE",
  "INVALID_UPLOAD",
  "UNAUTHENTICATED",
  "RATE_LIMITED",
  "UNAVAILABLE",
];

export function isPassing(failure: UploadFailure): boolean {
  return PASSING.includes(failure);
}

interface Options {
  /** Whose photo it is. It is refused if anyone else is signed in. */
  readonly memberId: string;
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export async function upload(file: File, options: Options): Promise<UploadedPhoto | UploadFailure> {
  // Some systems know no type for HEIC. The server then judges by the bytes, as it always does.
  const isUntyped = ["", "application/octet-stream"].includes(file.type);
  if (!isUntyped && !file.type.startsWith("image/")) return "NOT_AN_IMAGE";
  const photo = await shrinkToFit(file);
  if (!photo) return "FILE_TOO_LARGE";
  return options.signal?.aborted ? "UNREACHABLE" : post(photo, options);
}

/** `fetch` cannot report an upload's progress. */
function post(
  photo: Blob,
  { memberId, signal, onProgress }: Options,
): Promise<UploadedPhoto | UploadFailure> {
  const body = new FormData();
  body.set("file", photo, "photo");
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", PHOTOS_PATH);
    request.setRequestHeader(MEMBER_HEADER, memberId);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(total ? loaded / total : 0);
    request.onloadend = () =>
      resolve(request.status === 201 ? (request.response as UploadedPhoto) : failureOf(request));
    signal?.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function failureOf(request: XMLHttpRequest): UploadFailure {
  const code = (request.response as { code?: string } | null)?.code ?? "";
  return code in PHOTO_REFUSALS ? (code as PhotoRefusal) : "UNREACHABLE";
}
