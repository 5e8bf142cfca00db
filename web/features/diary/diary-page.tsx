import { memo, type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { definePage, type LoadContext, type PageData, type PageProps } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { Invitation } from "./invitation.tsx";
import { HeldChanges } from "./outbox/held-changes.tsx";
import { preloadOutboxSync } from "./outbox/preload.ts";
import { SyncStatus } from "./outbox/sync-status.tsx";
import { SECTIONS } from "./sections.ts";
import { loadVocabulary, type Vocabulary, VocabularyContext } from "./vocabulary.ts";

interface Data extends PageData {
  readonly vocabulary: Vocabulary;
}

export const page = definePage({ namespaces: ["diary", "brew"], load, Component: DiaryPage });

async function load(context: LoadContext): Promise<Data> {
  const { t } = context.i18n;
  return {
    meta: { title: t("nav.diary"), description: t("lead", { ns: "diary" }), noIndex: true },
    vocabulary: await loadVocabulary(context),
  };
}

function DiaryPage({ meta, vocabulary, widgets }: Data & PageProps): ReactNode {
  const { t } = useTranslation("diary");
  const { member, loading } = useAuth();
  return (
    <VocabularyContext value={vocabulary}>
      <Container paddingTop={{ base: 6, md: 12 }} paddingBottom={16} minHeight="100vh">
        <styled.h1 textStyle="hero">{meta.title}</styled.h1>
        <styled.p textStyle="lead" marginTop={2} marginBottom={{ base: 5, md: 8 }}>
          {meta.description}
        </styled.p>
        {member && <Diary key={member.id} memberId={member.id} visit={widgets.visit} />}
        {!member && (loading ? <Loading label={t("loading")} minHeight="16rem" /> : <Invitation />)}
      </Container>
      <Onward />
    </VocabularyContext>
  );
}

const Onward = memo(function Onward(): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  return (
    <Band as="div" tone="sunken" paddingBlock={0}>
      <NextSteps
        title={t("onward.title")}
        text={t("onward.text")}
        links={[
          { to: paths.guidedBrews, label: t("common:nav.guidedBrews") },
          { to: paths.flavorWheel, label: t("common:nav.flavorWheel") },
          { to: paths.troubleshooter, label: t("common:nav.troubleshooter") },
        ]}
      />
    </Band>
  );
});

function Diary({ memberId, visit }: { memberId: string; visit: ReactNode }): ReactNode {
  const { t } = useTranslation("diary");
  const [search] = useSearchParams();
  const current = SECTIONS.find(({ id }) => id === search.get("view")) ?? SECTIONS[0];
  const { pull } = replicaOf(memberId);
  useEffect(() => void pull(), [pull, current.id]);
  useEffect(preloadOutboxSync, []);
  return (
    <>
      <Cluster as="nav" aria-label={t("sectionsLabel")} paddingBottom={5} borderBottomWidth="1px">
        {SECTIONS.map(({ id, Icon }) => (
          <ChipLink
            key={id}
            to={paths.diaryView(id)}
            preventScrollReset
            aria-current={id === current.id ? "page" : undefined}
          >
            <Icon />
            {t(`sections.${id}`)}
          </ChipLink>
        ))}
      </Cluster>
      <Column marginTop={4} _empty={{ display: "none" }}>
        <SyncStatus />
        <HeldChanges />
        {visit}
      </Column>
      <Box as="section" marginTop={6}>
        <styled.h2 srOnly>{t(`sections.${current.id}`)}</styled.h2>
        <OnDemand key={current.id} fallback={<Loading label={t("loading")} minHeight="16rem" />}>
          <current.Component />
        </OnDemand>
      </Box>
    </>
  );
}
