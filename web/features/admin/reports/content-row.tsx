import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Aside, Quote, Row, RowTitle } from "#web/features/admin/rows.ts";
import { Badge } from "#web/ui/chip.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Decisions } from "./decisions.tsx";
import type { ModeratedContentFragment } from "./reports.generated.ts";

interface Props {
  content: ModeratedContentFragment;
}

export function ContentRow({ content }: Props): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const { kind, author, account, texts, pictureUrl, isHidden } = content;
  const name =
    content.shop?.name ?? content.recipeName ?? content.title ?? t("common:account.anonymous");
  const title = <bdi>{name}</bdi>;

  return (
    <Row gridTemplateColumns="minmax(0, 1fr)">
      <div>
        <Cluster>
          <styled.p textStyle="eyebrow" color="muted">
            {t(`queue.kinds.${kind}`)}
          </styled.p>
          {isHidden && <Badge>{t("queue.isHidden")}</Badge>}
        </Cluster>
        <RowTitle>
          {isHidden ? (
            title
          ) : (
            <Link variant="plain" to={content.path}>
              {title}
            </Link>
          )}
        </RowTitle>
        {pictureUrl && (
          <styled.a href={pictureUrl} target="_blank" display="block" width="fit" marginBlock={2}>
            <styled.img
              src={pictureUrl}
              alt={t("queue.picture", { name })}
              loading="lazy"
              height="10rem"
              maxWidth="full"
              objectFit="contain"
              borderRadius="md"
            />
          </styled.a>
        )}
        {/* Its addresses are not links here, since a reported one may be a trap. */}
        {texts.length > 0 && <Quote lang={content.language ?? undefined}>{texts.join("\n")}</Quote>}
        <Aside>
          <AuthorName author={author} />
          {account && ` · ${account.email}`} · <Timestamp iso={content.createdAt} />
        </Aside>
        <Reports content={content} />
      </div>
      <Decisions content={content} />
    </Row>
  );
}

function Reports({ content: { reports, isEditedSinceReport } }: Props): ReactNode {
  const { t } = useTranslation("admin");
  if (reports.length === 0) return null;
  const count = reports.filter(({ isAutomatic }) => !isAutomatic).length;
  return (
    <styled.div marginTop={2} fontSize="sm">
      <Cluster>
        {count > 0 && <Badge tone="bad">{t("queue.reports", { count })}</Badge>}
        {count < reports.length && <Badge tone="bad">{t("queue.afterErasure")}</Badge>}
        {isEditedSinceReport && <Badge tone="accent">{t("queue.editedSince")}</Badge>}
      </Cluster>
      {reports.map(
        ({ id, reason }) =>
          reason && (
            <styled.p key={id} marginTop={1} whiteSpace="pre-line">
              {t("reasonGiven", { reason })}
            </styled.p>
          ),
      )}
    </styled.div>
  );
}
