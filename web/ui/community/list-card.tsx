import { Bookmark, MapPinned } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Card, Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { AuthorName } from "./author-name.tsx";
import type { ListCardFragment } from "./list-card.generated.ts";

interface Props extends ComponentProps<typeof Card> {
  list: ListCardFragment;
  /** Stands in place of the author's name, where that goes without saying. */
  byline?: ReactNode;
}

/** A list of cafés as a link to its page. It needs the `lists` strings. */
export function ListCard({ list, byline, ...card }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const Icon = list.isSaved ? Bookmark : MapPinned;
  const facts = [t("count", { count: list.shopCount }), ...list.cities.map(({ name }) => name)];

  return (
    <Card padding={5} display="flex" flexDirection="column" gap={2} {...card}>
      <Cluster flexWrap="nowrap" color="accent">
        <Icon style={{ flexShrink: 0 }} />
        <styled.p textStyle="eyebrow" truncate>
          {facts.join(" · ")}
        </styled.p>
      </Cluster>
      <styled.h3 textStyle="subheading" overflowWrap="anywhere">
        <Link to={list.path} variant="card" lang={languageOfName(list)} dir="auto">
          {list.name}
        </Link>
      </styled.h3>
      {list.notes && (
        <styled.p lang={list.language} dir="auto" color="muted" fontSize="sm" lineClamp={3}>
          {list.notes}
        </styled.p>
      )}
      <styled.div marginTop="auto" paddingTop={1} fontSize="sm" overflowWrap="anywhere">
        {byline ?? <AuthorName author={list.author} />}
      </styled.div>
    </Card>
  );
}

/** The name of saved cafés comes in the page's language. */
export function languageOfName(list: ListCardFragment): string | undefined {
  return list.isSaved ? undefined : list.language;
}
