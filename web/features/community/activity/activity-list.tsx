import type { ReactNode } from "react";
import type { PagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useMuted } from "#web/lib/session/use-muted.ts";
import { ListCard } from "#web/ui/community/list-card.tsx";
import { RecipeCard } from "#web/ui/community/recipe-card.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { ActivityPageFragment } from "./activity.generated.ts";
import { CommentCard } from "./comment-card.tsx";
import { PhotoCard } from "./photo-card.tsx";

type Activity = ActivityPageFragment["nodes"][number];

interface Props {
  query: PagedQuery<ActivityPageFragment>;
  /** What the page came with, if that answers the same question. It shows until the query does. */
  firstPage: ActivityPageFragment | undefined;
  /** On a member's own page, whose reader has asked for them. */
  showsMuted?: boolean;
  empty: ReactNode;
}

/** The cards of recipes and lists have strings of their own. */
export const ACTIVITY_NAMESPACES = ["community", "brew", "recipes", "lists"] as const;

export function ActivityList({ query, firstPage, showsMuted = false, empty }: Props): ReactNode {
  const muted = useMuted();
  const page = query.isPrevious ? (firstPage ?? query.list) : query.list;
  const list = page && {
    ...page,
    nodes: page.nodes
      .flatMap(({ comment, photo, recipe, list }) => comment ?? photo ?? recipe ?? list ?? [])
      .filter(({ author }) => showsMuted || !muted.has(author?.id ?? "")),
  };
  return (
    <PagedList query={{ ...query, list }} empty={empty}>
      {(items) => (
        <styled.ul display="grid" gridTemplateColumns="minmax(0, 1fr)" gap={4}>
          {items.map((item) => (
            <Item key={item.id} item={item} />
          ))}
        </styled.ul>
      )}
    </PagedList>
  );
}

function Item({
  item,
}: {
  item: NonNullable<Activity["comment" | "photo" | "recipe" | "list"]>;
}): ReactNode {
  switch (item.__typename) {
    case "Comment":
      return <CommentCard comment={item} />;
    case "ShopPhoto":
      return <PhotoCard photo={item} />;
    case "Recipe":
      return <RecipeCard as="li" shared={item} />;
    case "ShopList":
      return <ListCard as="li" list={item} />;
  }
}
