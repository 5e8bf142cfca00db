/** The imports that the server is working on, or has finished. */
import { DIARY_IMPORTS_PATH, type ImportJob } from "#server/domain/diary/files.ts";
import { sharedState } from "#web/lib/shared-state.ts";

const TIMEOUT_MILLISECONDS = 10_000;

export type RunningJob = ImportJob & { readonly stage: "QUEUED" | "READING" | "SAVING" };

export type DoneJob = Extract<ImportJob, { stage: "DONE" }>;

/** The id of the last import that this page has seen finish. */
export const lastFinished = sharedState<string | undefined>(undefined);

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

async function listJobs(): Promise<ImportJob[] | undefined> {
  const answer = await ask<{ imports: ImportJob[] }>("");
  return typeof answer === "string" ? undefined : answer.imports;
}

export async function findRunningJob(): Promise<RunningJob | undefined> {
  return (await listJobs())?.find(isRunning);
}

export async function listDoneJobs(): Promise<DoneJob[] | undefined> {
  return (await listJobs())?.filter((job) => job.stage === "DONE");
}

async function follow(path: string, method?: string): Promise<ImportJob | Silence> {
  const job = await ask<ImportJob>(path, method);
  if (typeof job !== "string" && job.stage === "DONE") lastFinished.set(job.id);
  return job;
}

export function readJob(id: string): Promise<ImportJob | Silence> {
  return follow(`/${id}`);
}

export function cancelJob(id: string): Promise<ImportJob | Silence> {
  return follow(`/${id}/cancel`, "POST");
}

/** Answers when the undo has begun. */
export function undoJob(id: string): Promise<DoneJob | Silence> {
  return ask(`/${id}/undo?background=true`, "POST");
}
