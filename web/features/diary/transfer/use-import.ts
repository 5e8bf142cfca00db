import { useEffect, useRef, useState } from "react";
import type { ImportJob, ImportReport } from "#server/domain/diary/files.ts";
import type { FileReading } from "#server/domain/imports.ts";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { cancelJob, findRunningJob, readJob, type RunningJob, type Silence } from "./jobs.ts";
import { type Attempt, type Failure, sendFile } from "./send-file.ts";

const POLL_MILLISECONDS = 500;

/** There is no attempt when the import was begun before this page was opened. */
export type Progress = {
  readonly attempt?: Attempt;
  /** How the file was last read. It stays while a new preview is on its way. */
  readonly reading?: FileReading | undefined;
} & (
  | { readonly step: "sending"; readonly share: number }
  | { readonly step: "adding"; readonly job: RunningJob; readonly silence?: Silence }
  | { readonly step: "canceled" }
  | { readonly step: "failed"; readonly failure: Failure }
  | { readonly step: "reported"; readonly report: ImportReport }
);

interface Import {
  /** Undefined until a file is chosen. */
  readonly progress: Progress | undefined;
  readonly send: (attempt: Attempt) => void;
  /** Asks for a confirmed import to stop. It may still finish first. */
  readonly cancel: () => void;
  readonly isCanceling: boolean;
  readonly reset: () => void;
}

/** The server keeps nothing between a preview and the import, so each step sends the file anew. */
export function useImport(): Import {
  const [progress, setProgress] = useState<Progress>();
  const [isCanceling, setCanceling] = useState(false);
  const upload = useRef<{ attempt: Attempt; controller: AbortController }>(null);

  useEffect(() => {
    void findRunningJob().then(
      (job) => job && setProgress((old) => old ?? { step: "adding", job }),
    );
    return () => {
      // A confirmed import goes on when its page is left.
      if (upload.current?.attempt.preview) upload.current.controller.abort();
    };
  }, []);

  useEffect(() => {
    if (progress?.step !== "adding") return;
    let isCurrent = true;
    const poll = async (): Promise<void> => {
      const job = await (isCanceling ? cancelJob : readJob)(progress.job.id);
      if (!isCurrent) return;
      setProgress(
        typeof job === "string" ? { ...progress, silence: job } : progressOf(job, progress.attempt),
      );
    };
    const timer = setTimeout(
      () => void poll(),
      isCanceling && !progress.silence ? 0 : POLL_MILLISECONDS,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [progress, isCanceling]);

  const memberId = useAuth().member?.id ?? "";
  const isDone = progress?.step === "reported" && !progress.attempt?.preview;
  useEffect(() => {
    if (isDone) void replicaOf(memberId).pull();
  }, [isDone, memberId]);

  async function send(attempt: Attempt): Promise<void> {
    upload.current?.controller.abort();
    const controller = new AbortController();
    upload.current = { attempt, controller };
    const reading = progress?.reading;
    const onProgress = (share: number): void =>
      setProgress({ attempt, reading, step: "sending", share });
    onProgress(0);
    setCanceling(false);

    const { signal } = controller;
    const answer = await sendFile(attempt, { signal, onProgress });
    // The import may have begun although its answer was lost.
    const isUnanswered = !attempt.preview && "code" in answer && answer.code === "UNREACHABLE";
    const job = isUnanswered ? await findRunningJob() : undefined;
    if (!signal.aborted) setProgress(progressAfter({ attempt, reading }, job ?? answer));
  }

  return {
    progress,
    isCanceling,
    send: (attempt) => void send(attempt),
    cancel() {
      if (progress?.step === "sending" && progress.share < 1) {
        upload.current?.controller.abort();
        setProgress({ attempt: progress.attempt, step: "canceled" });
      } else {
        // Once the whole file has left, only the server can stop the import.
        setCanceling(true);
      }
    },
    reset() {
      upload.current?.controller.abort();
      setProgress(undefined);
    },
  };
}

function progressAfter(
  { attempt, reading }: Pick<Progress, "attempt" | "reading">,
  answer: ImportReport | ImportJob | Failure,
): Progress | undefined {
  if ("stage" in answer) return progressOf(answer, attempt);
  if (!("code" in answer)) return { attempt, reading: answer, step: "reported", report: answer };
  return { attempt, reading: answer.reading ?? reading, step: "failed", failure: answer };
}

function progressOf(job: ImportJob, attempt: Attempt | undefined): Progress | undefined {
  switch (job.stage) {
    case "DONE":
      return job.report && { attempt, step: "reported", report: job.report };
    case "FAILED":
      return { attempt, step: "failed", failure: job.refusal };
    case "CANCELED":
      return { attempt, step: "canceled" };
    default:
      return { attempt, step: "adding", job };
  }
}
