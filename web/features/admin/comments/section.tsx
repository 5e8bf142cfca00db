import { chakra } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { ChipChoice } from "#web/features/admin/choices.tsx";
import { SuspensionButton } from "#web/features/admin/members/suspension-button.tsx";
import { Aside, Quote, Row, RowTitle } from "#web/features/admin/rows.ts";
import { useAction } from "#web/features/admin/use-action.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { query } from "#web/lib/api/query.ts";
import type { CommentShelf } from "#web/lib/api/schema.generated.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import {
  DismissCommentReportsDocument,
  HideCommentDocument,
  type ModeratedCommentFragment,
  ModeratedCommentsDocument,
  RestoreCommentDocument,
} from "./comments.generated.ts";

const SHELVES: readonly CommentShelf[] = ["REPORTED", "VISIBLE", "HIDDEN"];

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const locale = toApiLocale(useLocale());
  const [shelf, setShelf] = useState<CommentShelf>("REPORTED");
  return (
    <>
      <ChipChoice
        label={t("show")}
        options={SHELVES}
        labelOf={(option) => t(`comments.shelves.${option}`)}
        value={shelf}
        onChange={setShelf}
      />
      <AdminList
        filter={`${locale} ${shelf}`}
        empty={t("comments.empty")}
        fetchPage={async (after) =>
          (await query(ModeratedCommentsDocument, { locale, shelf, after })).viewer?.admin?.page
        }
      >
        {(comment) => <Comment key={comment.id} {...comment} />}
      </AdminList>
    </>
  );
}

function Comment({ id, author, shop, reports, ...comment }: ModeratedCommentFragment): ReactNode {
  const { t } = useTranslation("admin");
  const { act, isBusy } = useAction();
  const button = (
    variant: "solid" | "outline",
    mutation: Parameters<typeof act<{ id: string }>>[0],
    label: string,
    done: string,
  ): ReactNode => (
    <Button
      size="sm"
      variant={variant}
      disabled={isBusy}
      onClick={() => void act(mutation, { id }, done)}
    >
      {label}
    </Button>
  );

  return (
    <Row>
      <div>
        <Cluster>
          <RowTitle>
            <Link variant="plain" to={paths.shop(shop.id)}>
              {shop.name}
            </Link>
          </RowTitle>
          {reports.length > 0 && (
            <Badge tone="bad">{t("comments.reports", { count: reports.length })}</Badge>
          )}
        </Cluster>
        <Quote>{comment.text}</Quote>
        <Aside>
          <Timestamp iso={comment.createdAt} /> · {author.email}
        </Aside>
        {reports.map(
          (report) =>
            report.reason && (
              <chakra.p key={report.id} fontSize="sm" marginTop={1}>
                {t("reasonGiven", { reason: report.reason })}
              </chakra.p>
            ),
        )}
      </div>
      <Cluster>
        {comment.isHidden
          ? button("outline", RestoreCommentDocument, t("comments.restore"), t("comments.restored"))
          : button("solid", HideCommentDocument, t("comments.hide"), t("comments.hidden"))}
        {reports.length > 0 &&
          button("outline", DismissCommentReportsDocument, t("dismiss"), t("dismissed"))}
        <SuspensionButton account={author} />
      </Cluster>
    </Row>
  );
}
