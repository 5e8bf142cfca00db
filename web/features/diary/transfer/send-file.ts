import type { DateOrder } from "#server/domain/date-order.ts";
import {
  DIARY_IMPORT_PATH,
  IMPORT_REFUSALS,
  type ImportJob,
  type ImportRefusal,
  type ImportReport,
} from "#server/domain/diary/files.ts";

export interface Failure extends Omit<ImportRefusal, "code" | "message"> {
  readonly code: ImportRefusal["code"] | "UNREACHABLE";
}

export interface Attempt {
  readonly file: File;
  readonly preview: boolean;
  readonly dateOrder?: DateOrder;
  /** Undefined until the member uses the choice, and empty if they go back to detection. */
  readonly encoding?: string;
}

interface Options {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (share: number) => void;
}

/** Gives a preview's report, or an import's job. `fetch` cannot report an upload's progress. */
export function sendFile(
  { file, preview, dateOrder, encoding }: Attempt,
  { signal, onProgress }: Options,
): Promise<ImportReport | ImportJob | Failure> {
  const search = new URLSearchParams({
    [preview ? "preview" : "background"]: "true",
    ...(dateOrder && { dateOrder }),
    ...(encoding && { encoding }),
  });
  const body = new FormData();
  body.set("file", file);
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `${DIARY_IMPORT_PATH}?${search}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onloadend = () =>
      resolve(
        [200, 202].includes(request.status)
          ? (request.response as ImportReport | ImportJob)
          : failureOf(request),
      );
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function failureOf(request: XMLHttpRequest): Failure {
  const refusal = request.response as ImportRefusal | null;
  if (refusal && refusal.code in IMPORT_REFUSALS) return refusal;
  // A proxy in front of the server may have a lower limit, and words of its own.
  return { code: request.status === 413 ? "FILE_TOO_LARGE" : "UNREACHABLE" };
}
