import { skipToken, useSubscription } from "@apollo/client/react";
import { useState, useSyncExternalStore } from "react";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import {
  CommentEventsDocument,
  type CommentEventsSubscription,
  type CommentFragment,
  type CommentPageFragment,
  CommentsDocument,
} from "./comments.generated.ts";
import { type LiveEvent, threadOf } from "./thread.ts";

interface LiveThread {
  /** What could not be read. The comments that are known stay. */
  readonly failure: "latest" | "older" | undefined;
  /** False if listening has failed for good; a lost connection is simply tried again. */
  readonly isLive: boolean;
  /** Undefined until a page has arrived. */
  readonly comments: readonly CommentFragment[] | undefined;
  /** Absent when there are none. */
  readonly showOlder?: () => void;
  readonly reload: () => Promise<void>;
  /** For the reader's own change, which must show even if the subscription is down. */
  readonly record: (event: LiveEvent) => void;
}

/** A shop's pages of comments, with the live events that they may not hold yet. */
export function useLiveThread(shopId: string, firstPage?: CommentPageFragment): LiveThread {
  const pages = usePagedQuery(CommentsDocument, { shopId }, ({ shop }) => shop?.comments);
  const [events, setEvents] = useState<readonly LiveEvent[]>([]);
  const record = (event: LiveEvent): void => setEvents((earlier) => [...earlier, event]);

  /** Its answer covers the events so far, but not those that arrive while it is on its way. */
  async function reload(): Promise<void> {
    if (await pages.refetch()) setEvents((all) => all.filter((event) => !events.includes(event)));
  }

  const listening: useSubscription.Options<CommentEventsSubscription, { shopId: string }> = {
    variables: { shopId },
    onData({ data: { data } }) {
      // `Listening` comes with each connection. Events before it may have been missed.
      if (data?.event.__typename === "Listening") void reload();
      else if (data) record(data.event);
    },
  };
  // Browsers allow six connections to a host, which a few forgotten tabs would use up.
  const { error } = useSubscription(CommentEventsDocument, useIsVisible() ? listening : skipToken);

  const listed = (pages.list ?? firstPage)?.nodes;
  const hasFailed = pages.status !== "loading" && pages.status !== "ready";
  return {
    failure: hasFailed ? (pages.status === "incomplete" ? "older" : "latest") : undefined,
    isLive: error === undefined,
    comments: listed && threadOf(listed, events),
    showOlder: pages.list?.pageInfo.hasNextPage && !hasFailed ? pages.showMore : undefined,
    reload,
    record,
  };
}

function useIsVisible(): boolean {
  return useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}
