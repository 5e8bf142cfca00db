import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import {
  type ImportFailure,
  type ImportReport,
  LARGEST_FILE_MB,
  SHOP_IMPORT_PATH,
} from "#server/domain/cafes/import.ts";
import type { ImportChoices } from "#server/domain/imports.ts";
import { importSearch } from "#web/lib/api/import-choices.ts";
import { postFile } from "#web/lib/api/upload.ts";

export interface Upload {
  readonly file: File;
  readonly city: string;
  readonly brand: BrandId | "";
  /** Of the whole list, or empty. */
  readonly date: string;
  readonly choices: ImportChoices;
}

/** Its code may also be one that any request can meet, or `FAILED` when no answer came. */
export type Failure = Omit<ImportFailure, "code"> & { readonly code: string };

const WORK_SECONDS = 5 * 60;

export async function upload(
  { file, city, brand, date, choices }: Upload,
  isPreview: boolean,
): Promise<ImportReport | Failure> {
  if (file.size > LARGEST_FILE_MB * 1024 * 1024) return { code: "FILE_TOO_LARGE" };
  const search = importSearch(choices, { city, brand, date, preview: isPreview });
  const address = `${SHOP_IMPORT_PATH}?${search.toString()}`;
  const { body } = await postFile(address, file, { workSeconds: WORK_SECONDS });
  return (body as ImportReport | Failure | null) ?? { code: "FAILED" };
}
