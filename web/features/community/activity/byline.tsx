import type { ReactNode } from "react";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import type { AuthorFragment } from "#web/ui/community/author.generated.ts";
import { ReportButton } from "#web/ui/community/report-button.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  kind: "COMMENT" | "PHOTO";
  id: string;
  author: AuthorFragment;
  createdAt: string;
  children?: ReactNode;
}

export function Byline({ kind, id, author, createdAt, children }: Props): ReactNode {
  return (
    <Cluster columnGap={3} rowGap={0} fontSize="sm" color="muted">
      <styled.span color="ink" fontWeight="600" minWidth={0} overflowWrap="anywhere">
        <AuthorName author={author} />
      </styled.span>
      {children}
      <Timestamp iso={createdAt} />
      <styled.div
        position="relative"
        zIndex="raised"
        marginStart="auto"
        marginEnd={-3}
        marginBlock={-2}
      >
        <ReportButton kind={kind} id={id} authorId={author.id} />
      </styled.div>
    </Cluster>
  );
}
