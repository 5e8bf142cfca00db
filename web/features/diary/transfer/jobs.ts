/** The imports that the server is working on. */
import { DIARY_IMPORTS_PATH, type ImportJob } from "#server/domain/diary/files.ts";

const TIMEOUT_MILLISECONDS = 10_000;

export type RunningJob = ImportJob & { readonly stage: "QUEUED" | "READING" | "SAVING" };

/** Why there is no news of an import. It goes on all the same. */
export type Silence = "UNREACHABLE" | "UNAUTHENTICATED";

function isRunning(job: ImportJob): job is RunningJob {
  return job.stage === "QUEUED" || job.stage === "READING" || job.stage === "SAVING";
}

async function ask<Answer>(path: string, method = "GET"): Promise<Answer | Silence> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
    const response = await fetch(DIARY_IMPORTS_PATH + path, { method, signal });
    if (response.ok) return (await response.json()) as Answer;
    return response.status === 401 ? "UNAUTHENTICATED" : "UNREACHABLE";
  } catch {
    return "UNREACHABLE";
  }
}

export async function findRunningJob(): Promise<RunningJob | undefined> {
  const answer = await ask<{ imports: ImportJob[] }>("");
  return typeof answer === "string" ? undefined : answer.imports.find(isRunning);
}

export function readJob(id: string): Promise<ImportJob | Silence> {
  return ask(`/${id}`);
}

export function cancelJob(id: string): Promise<ImportJob | Silence> {
  return ask(`/${id}/cancel`, "POST");
}
