import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { ChipChoice } from "#web/features/admin/choices.tsx";
import { SuspensionButton } from "#web/features/admin/members/suspension-button.tsx";
import { Aside, Quote, Row, RowTitle } from "#web/features/admin/rows.ts";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import type { CommentShelf } from "#web/lib/api/schema.generated.ts";
import { usePageState } from "#web/lib/use-page-state.ts";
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
  const [shelf, setShelf] = usePageState<CommentShelf>("shelf", "REPORTED");
  const comments = usePagedQuery(
    ModeratedCommentsDocument,
    { locale, shelf },
    ({ viewer }) => viewer?.admin?.page,
  );
  return (
    <>
      <ChipChoice
        label={t("show")}
        options={SHELVES}
        labelOf={(option) => t(`comments.shelves.${option}`)}
        value={shelf}
        onChange={setShelf}
      />
      <AdminList query={comments} empty={t("comments.empty")}>
        {(comment) => <Comment key={comment.id} {...comment} />}
      </AdminList>
    </>
  );
}

function Comment({ id, author, shop, reports, ...comment }: ModeratedCommentFragment): ReactNode {
  const { t } = useTranslation("admin");
  const { isHidden } = comment;
  const [toggle, isToggling] = useAdminWrite(
    isHidden ? RestoreCommentDocument : HideCommentDocument,
  );
  const [dismiss, isDismissing] = useAdminWrite(DismissCommentReportsDocument);
  const isBusy = isToggling || isDismissing;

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
        <Button
          size="sm"
          variant={isHidden ? "outline" : "solid"}
          disabled={isBusy}
          onClick={() => void toggle({ id }, t(isHidden ? "comments.restored" : "comments.hidden"))}
        >
          {t(isHidden ? "comments.restore" : "comments.hide")}
        </Button>
        {reports.length > 0 && (
          <Button
            size="sm"
            variant="outline"
            disabled={isBusy}
            onClick={() => void dismiss({ id }, t("dismissed"))}
          >
            {t("dismiss")}
          </Button>
        )}
        <SuspensionButton account={author} />
      </Cluster>
    </Row>
  );
}
