import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import { startWatchdog } from "./watchdog.ts";

export interface UploadOptions {
  /** Whose file it is. It is refused if anyone else is signed in. */
  readonly memberId?: string;
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

export interface UploadAnswer {
  /** 0 if no answer came. */
  readonly status: number;
  /** Null unless it is JSON. */
  readonly body: unknown;
}

/**
 * Posts a file to one of the plain routes, by XMLHttpRequest since `fetch` cannot report progress.
 * It gives up on an upload that stalls, and `workSeconds` after the last byte has left.
 */
export function postFile(
  address: string,
  file: Blob,
  { memberId, signal, onProgress, workSeconds }: UploadOptions & { workSeconds: number },
): Promise<UploadAnswer> {
  const form = new FormData();
  form.set("file", file);
  const watchdog = startWatchdog(signal);
  const request = new XMLHttpRequest();
  request.open("POST", address);
  if (memberId !== undefined) request.setRequestHeader(MEMBER_HEADER, memberId);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => {
    watchdog.feed();
    onProgress?.(total ? loaded / total : 0);
  };
  request.upload.onload = () => watchdog.feed(workSeconds * 1000);
  watchdog.signal.onabort = () => request.abort();

  return new Promise((resolve) => {
    request.onloadend = () => {
      watchdog.stop();
      resolve({ status: request.status, body: request.response });
    };
    request.send(form);
    if (watchdog.signal.aborted) request.abort();
  });
}
