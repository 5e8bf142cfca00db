import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { SUBSCRIBERS_EXPORT_PATH } from "#server/domain/newsletter/newsletter.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { newKey } from "#web/lib/drafts/key.ts";
import { paths } from "#web/lib/paths.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { DownloadLink } from "#web/ui/download-link.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import { NewsletterIssuesDocument, SaveIssueDocument } from "./newsletter.generated.ts";
import { SubscriberCount } from "./subscriber-count.tsx";

const TONES = { DRAFT: "neutral", SENDING: "accent", SENT: "good" } as const;

export function IssueList(): ReactNode {
  const { t } = useTranslation("mailings");
  const goOn = useGoOn();
  const query = usePagedQuery(NewsletterIssuesDocument, {}, ({ viewer }) => viewer?.admin?.page);
  const [save, isBusy] = useWrite(SaveIssueDocument);
  const [idempotencyKey] = useState(newKey);

  async function create(): Promise<void> {
    const outcome = await save({ input: { editions: [], idempotencyKey } });
    if (outcome.ok) await goOn(paths.newsletterIssue(outcome.result.id));
    else toastOutcome(outcome);
  }

  return (
    <>
      <Cluster gap={3}>
        <Button size="sm" disabled={isBusy} onClick={() => void create()}>
          <Plus />
          {t("new")}
        </Button>
        <DownloadLink size="sm" href={SUBSCRIBERS_EXPORT_PATH}>
          {t("export")}
        </DownloadLink>
        <SubscriberCount color="muted" />
      </Cluster>
      <PagedList query={query} empty={<EmptyState message={t("empty")} />}>
        {(issues) => (
          <ol>
            {issues.map(({ id, status, isPublic, editions, createdAt, sentAt }) => (
              <styled.li key={id} paddingBlock={3} borderTopWidth="1px" overflowWrap="anywhere">
                <Link to={paths.newsletterIssue(id)} variant="plain" textStyle="subheading">
                  {editions.find(({ subject }) => subject)?.subject ?? t("untitled")}
                </Link>
                <Cluster fontSize="sm" color="muted" marginTop={1}>
                  <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
                  {isPublic && <Badge tone="accent">{t("archive.badge")}</Badge>}
                  <Timestamp iso={sentAt ?? createdAt} />
                </Cluster>
              </styled.li>
            ))}
          </ol>
        )}
      </PagedList>
    </>
  );
}
