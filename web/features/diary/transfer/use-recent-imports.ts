import { useEffect, useState } from "react";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useSharedState } from "#web/lib/shared-state.ts";
import { type DoneJob, lastFinished, listDoneJobs, type Silence, undoJob } from "./jobs.ts";

const POLL_MILLISECONDS = 500;

interface RecentImports {
  readonly jobs: readonly DoneJob[];
  readonly undo: (id: string) => void;
  /** The undo that was last asked for, if it got no answer. */
  readonly unanswered: { readonly id: string; readonly silence: Silence } | undefined;
}

export function useRecentImports(): RecentImports {
  const [jobs, setJobs] = useState<readonly DoneJob[]>([]);
  const [unanswered, setUnanswered] = useState<RecentImports["unanswered"]>();
  const memberId = useAuth().member?.id ?? "";
  const finishedId = useSharedState(lastFinished);
  const isUndoing = jobs.some(({ undo }) => undo?.stage === "UNDOING");

  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function refresh(): Promise<void> {
      const listed = await listDoneJobs();
      if (!isCurrent) return;
      if (listed) setJobs(listed);
      if (isUndoing) timer = setTimeout(() => void refresh(), POLL_MILLISECONDS);
    }
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [memberId, finishedId, isUndoing]);

  const undoneCount = jobs.filter(({ undo }) => undo?.stage === "UNDONE").length;
  useEffect(() => {
    if (undoneCount > 0) void replicaOf(memberId).pull();
  }, [undoneCount, memberId]);

  async function undo(id: string): Promise<void> {
    const answer = await undoJob(id);
    setUnanswered(typeof answer === "string" ? { id, silence: answer } : undefined);
    if (typeof answer === "string") return;
    setJobs((old) => old.map((job) => (job.id === id ? answer : job)));
  }

  return { jobs, unanswered, undo: (id) => void undo(id) };
}
