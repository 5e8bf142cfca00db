import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Loading } from "./loading.tsx";
import { Notice } from "./notice.ts";

interface Connection<Item> {
  readonly nodes: readonly Item[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

interface Props<Item> {
  /** Undefined counts as a failure: it is what a private list gives once the session has ended. */
  fetchPage: (after: string | null) => Promise<Connection<Item> | undefined>;
  empty: ReactNode;
  /** When it changes, what is shown is read again, and stays in place meanwhile. */
  revision?: unknown;
  children: (items: readonly Item[]) => ReactNode;
}

/** A connection with its loading, failed and empty states. Give it a new `key` to start again. */
export function PagedList<Item>({ fetchPage, empty, revision, children }: Props<Item>): ReactNode {
  const { t } = useTranslation();
  const [list, setList] = useState<Connection<Item>>();
  const [status, setStatus] = useState<"loading" | "failed" | "idle">("loading");

  const latestRead = useRef(0);

  /** Reads on from `start` until the list has the wanted length, or its end. */
  async function readOn(
    start: Connection<Item> | undefined,
    wanted: number,
  ): Promise<Connection<Item> | undefined> {
    let next = start;
    do {
      const page = await fetchPage(next?.pageInfo.endCursor ?? null).catch(() => undefined);
      next = page && { ...page, nodes: [...(next?.nodes ?? []), ...page.nodes] };
    } while (next?.pageInfo.hasNextPage && next.nodes.length < wanted);
    return next;
  }

  function read(start: Connection<Item> | undefined, wanted: number): void {
    const turn = ++latestRead.current;
    void readOn(start, wanted).then((next) => {
      if (turn !== latestRead.current) return;
      if (next) setList(next);
      setStatus(next ? "idle" : "failed");
    });
  }

  const readAgain = useEffectEvent(() => read(undefined, list?.nodes.length ?? 0));
  useEffect(() => readAgain(), [revision]);

  const hasMore = list?.pageInfo.hasNextPage ?? true;
  return (
    <Column>
      {list && (list.nodes.length > 0 ? children(list.nodes) : empty)}
      {status === "failed" && (
        <Notice role="alert" tone="bad">
          {t("errors.listFailed")}
        </Notice>
      )}
      {status === "loading" && <Loading />}
      {status !== "loading" && hasMore && (
        <Button
          variant="outline"
          alignSelf="center"
          onClick={() => {
            setStatus("loading");
            read(list, 0);
          }}
        >
          {status === "failed" ? t("actions.retry") : t("actions.showMore")}
        </Button>
      )}
    </Column>
  );
}
