import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { buttonRecipe } from "#web/ui/button.ts";
import { AuthorName } from "#web/ui/community/author-name.tsx";
import { languageOfName } from "#web/ui/community/list-card.tsx";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { DownloadLink } from "#web/ui/download-link.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import type { ListHeadFragment } from "#web/features/cafes/lists/lists.generated.ts";
import { SharingBadge } from "#web/features/cafes/lists/sharing-badge.tsx";

const FileLink = styled("a", buttonRecipe);

interface Props {
  list: ListHeadFragment;
  /** More buttons. */
  children?: ReactNode;
}

export function ListHeader({ list, children }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const isShared = list.visibility !== "PRIVATE" && !list.isHidden;
  const files = Object.entries({ GPX: list.gpxUrl, KML: list.kmlUrl });

  return (
    <Container paddingTop={{ base: 8, md: 14 }} paddingBottom={{ base: 6, md: 10 }}>
      <Column maxWidth="52rem">
        <styled.p textStyle="eyebrow" color="accent">
          {[t("title"), ...list.cities.map(({ name }) => name)].join(" · ")}
        </styled.p>
        <styled.h1 textStyle="title" overflowWrap="anywhere" lang={languageOfName(list)} dir="auto">
          {list.name}
        </styled.h1>
        <Cluster columnGap={3} color="muted">
          <styled.span color="ink" fontWeight="600" overflowWrap="anywhere">
            <AuthorName author={list.author} />
          </styled.span>
          <span>{t("count", { count: list.shopCount })}</span>
          <SharingBadge list={list} />
        </Cluster>
        {list.isHidden && <Notice tone="bad">{t("hiddenText")}</Notice>}
        {list.notes && (
          <MemberText text={list.notes} lang={list.language} textStyle="lead" maxWidth="measure" />
        )}
        <Cluster marginTop={2} _print={{ display: "none" }}>
          {children}
          {isShared && <CopyLinkButton path={list.path} />}
          {list.shopCount > 0 &&
            files.map(([format, href]) => {
              const link = { href, size: "sm", "aria-label": t("download", { format }) } as const;
              return isShared ? (
                <FileLink key={format} download variant="outline" rel="nofollow" {...link}>
                  <Download />
                  {format}
                </FileLink>
              ) : (
                <DownloadLink key={format} {...link}>
                  {format}
                </DownloadLink>
              );
            })}
        </Cluster>
      </Column>
    </Container>
  );
}

/** Until it is known whether the list is the reader's own. */
export function ListLoading(): ReactNode {
  const { t } = useTranslation("lists");
  return (
    <>
      <styled.h1 srOnly>{t("title")}</styled.h1>
      <Loading minHeight="60vh" />
    </>
  );
}
