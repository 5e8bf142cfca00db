import {
  DIARY_IMPORT_PATH,
  IMPORT_REFUSALS,
  type ImportJob,
  type ImportRefusal,
  type ImportReport,
} from "#server/domain/diary/files.ts";
import type { ImportChoices } from "#server/domain/imports.ts";
import { importSearch } from "#web/lib/api/import-choices.ts";
import { postFile, type UploadOptions } from "#web/lib/api/upload.ts";

export interface Failure extends Omit<ImportRefusal, "code" | "message"> {
  readonly code: ImportRefusal["code"] | "UNREACHABLE";
}

export interface Attempt {
  readonly file: File;
  readonly preview: boolean;
  readonly choices: ImportChoices;
}

/** A preview is answered only when the whole file has been read. */
const WORK_SECONDS = 5 * 60;

/** Gives a preview's report, or an import's job. */
export async function sendFile(
  { file, preview, choices }: Attempt,
  options: UploadOptions,
): Promise<ImportReport | ImportJob | Failure> {
  const search = importSearch(choices, { [preview ? "preview" : "background"]: true });
  const { status, body } = await postFile(`${DIARY_IMPORT_PATH}?${search}`, file, {
    ...options,
    workSeconds: WORK_SECONDS,
  });
  if ([200, 202].includes(status)) return body as ImportReport | ImportJob;

  const refusal = body as ImportRefusal | null;
  if (refusal && refusal.code in IMPORT_REFUSALS) return refusal;
  // A proxy in front of the server may have a lower limit, and words of its own.
  return { code: status === 413 ? "FILE_TOO_LARGE" : "UNREACHABLE" };
}
