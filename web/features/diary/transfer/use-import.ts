import { useEffect, useRef, useState } from "react";
import type { DateQuestion, ImportReport } from "#server/domain/diary/files.ts";
import { type Attempt, type Failure, sendFile } from "./send-file.ts";

export type Progress = { readonly attempt: Attempt } & (
  | { readonly step: "sending"; readonly share: number }
  | { readonly step: "asking"; readonly question: DateQuestion }
  | { readonly step: "failed"; readonly failure: Failure }
  | { readonly step: "reported"; readonly report: ImportReport }
);

interface Import {
  /** Undefined until a file is chosen. */
  readonly progress: Progress | undefined;
  readonly send: (attempt: Attempt) => void;
  readonly reset: () => void;
}

/** The server keeps nothing between a preview and the import, so each step sends the file anew. */
export function useImport(): Import {
  const [progress, setProgress] = useState<Progress>();
  const preview = useRef<AbortController>(null);
  useEffect(() => () => preview.current?.abort(), []);

  async function send(attempt: Attempt): Promise<void> {
    preview.current?.abort();
    const controller = new AbortController();
    // A confirmed import goes on when its page is left.
    preview.current = attempt.preview ? controller : null;
    const onProgress = (share: number): void => setProgress({ attempt, step: "sending", share });
    onProgress(0);

    const { signal } = controller;
    const answer = await sendFile(attempt, { signal, onProgress });
    if (!signal.aborted) setProgress(progressAfter(attempt, answer));
  }

  return {
    progress,
    send: (attempt) => void send(attempt),
    reset() {
      preview.current?.abort();
      setProgress(undefined);
    },
  };
}

function progressAfter(attempt: Attempt, answer: ImportReport | Failure): Progress {
  if (!("code" in answer)) return { attempt, step: "reported", report: answer };
  return answer.question
    ? { attempt, step: "asking", question: answer.question }
    : { attempt, step: "failed", failure: answer };
}
