import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { MemberText } from "#web/ui/community/member-text.tsx";
import { MuteButton } from "#web/ui/community/mute-button.tsx";
import { Portrait } from "#web/ui/community/portrait.tsx";
import { ReportButton } from "#web/ui/community/report-button.tsx";
import { DeadEnd } from "#web/ui/feedback/dead-end.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { ACTIVITY_NAMESPACES, ActivityList } from "./activity/activity-list.tsx";
import { useFilter } from "./activity/filter.ts";
import { KindChips } from "./activity/kind-chips.tsx";
import {
  AddedShopsDocument,
  MemberActivityDocument,
  MemberPageDocument,
  type MemberPageQuery,
} from "./member-page.generated.ts";

type Member = NonNullable<MemberPageQuery["member"]>;

interface Data extends PageData {
  readonly member?: Member;
}

export const page = definePage({ namespaces: ACTIVITY_NAMESPACES, load, Component: MemberPage });

async function load({ params, query, locale, i18n, urlOf }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, ["community", "common"]);
  const id = params.memberId ?? "";
  const { member } = await query(MemberPageDocument, { id, locale: toApiLocale(locale) });
  if (!member) {
    return {
      meta: { status: 404, title: t("member.missing"), description: t("member.missingText") },
    };
  }
  const name = member.fullName ?? t("common:account.anonymous");
  const description = member.bio ?? t("member.description", { name });
  const mainEntity = { "@type": "Person", name, description: member.bio ?? undefined };
  const structuredData = [{ "@type": "ProfilePage", url: urlOf(paths.member(id)), mainEntity }];
  return { meta: { title: name, description, structuredData }, member };
}

function MemberPage({ meta, member, params }: Data & PageProps): ReactNode {
  const { t } = useTranslation("community");
  const { memberId } = params;
  const isOwn = useAuth().member?.id === memberId;
  const edit = isOwn && (
    <ButtonLink to={paths.publicPageSettings} variant="outline" size={member ? "sm" : "md"}>
      {t("member.edit")}
    </ButtonLink>
  );
  if (!member) {
    return (
      <DeadEnd title={meta.title} message={meta.description}>
        {edit}
      </DeadEnd>
    );
  }

  const { id, bio, bioLanguage, homeCity } = member;
  return (
    <Container
      key={id}
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "minmax(0, 1fr) minmax(0, 2fr)" }}
      alignItems="start"
      gap={{ base: 10, lg: 20 }}
      paddingTop={{ base: 10, md: 16 }}
      paddingBottom={20}
    >
      <Column>
        <Portrait url={member.pictureUrl} width={{ base: 24, md: 32 }} />
        <styled.h1 textStyle="title" overflowWrap="anywhere" dir="auto">
          {meta.title}
        </styled.h1>
        {homeCity && (
          <Cluster gap={1.5} color="muted">
            <MapPin />
            <Link to={paths.map(homeCity.id)}>{homeCity.name}</Link>
          </Cluster>
        )}
        {bio && <MemberText text={bio} lang={bioLanguage ?? undefined} />}
        <Cluster>
          {edit}
          <MuteButton author={member} />
          <ReportButton kind="PROFILE" id={id} authorId={id} />
        </Cluster>
      </Column>
      <Column gap={12}>
        <Published member={member} />
        {member.addedShops.nodes.length > 0 && <AddedShops member={member} />}
      </Column>
    </Container>
  );
}

function Published({ member: { id, activity } }: { member: Member }): ReactNode {
  const { t } = useTranslation("community");
  const locale = toApiLocale(useLocale());
  const [{ kind }, change] = useFilter();
  const query = usePagedQuery(
    MemberActivityDocument,
    { id, locale, kind },
    ({ member }) => member?.activity,
  );
  return (
    <Column as="section" gap={5}>
      <styled.h2 textStyle="heading">{t("member.published")}</styled.h2>
      {activity.nodes.length > 0 && (
        <KindChips value={kind} onChange={(kind) => change({ kind })} />
      )}
      <ActivityList
        query={query}
        firstPage={kind ? undefined : activity}
        showsMuted
        empty={<EmptyState message={t("member.none")} />}
      />
    </Column>
  );
}

function AddedShops({ member: { id, addedShops } }: { member: Member }): ReactNode {
  const { t } = useTranslation("community");
  const locale = toApiLocale(useLocale());
  const query = usePagedQuery(
    AddedShopsDocument,
    { id, locale },
    ({ member }) => member?.addedShops,
  );
  return (
    <Column as="section">
      <styled.h2 textStyle="heading">{t("member.added")}</styled.h2>
      <PagedList query={{ ...query, list: query.list ?? addedShops }} empty={null}>
        {(shops) => (
          <ul>
            {[...new Map(shops.map((shop) => [shop.id, shop])).values()].map(
              ({ id, name, city }) => (
                <Cluster as="li" key={id} paddingBlock={3} borderTopWidth="1px">
                  <Link to={paths.shop(id)}>{name}</Link>
                  <styled.span color="muted">{city.name}</styled.span>
                </Cluster>
              ),
            )}
          </ul>
        )}
      </PagedList>
    </Column>
  );
}
