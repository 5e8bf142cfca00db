import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import type { RecipeWords } from "#server/domain/school/recipe-words/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { setupStore } from "#web/lib/diary/setup.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { BackLink } from "#web/ui/back-link.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { RecipeEditor } from "./editor/recipe-editor.tsx";
import { sourceOf } from "./editor/source.ts";
import { preloadOutboxSync } from "./outbox/preload.ts";

interface Data extends PageData {
  readonly words: RecipeWords;
}

export const page = definePage({
  namespaces: ["diary", "brew"],
  load,
  Component: RecipeEditorPage,
});

async function load({ locale, i18n: { t } }: LoadContext): Promise<Data> {
  const { recipes } = await loadProse("guided-brew", locale);
  const [title, description] = [t("editor.title", { ns: "diary" }), t("own.lead", { ns: "brew" })];
  return { meta: { title, description, noIndex: true }, words: recipes };
}

function RecipeEditorPage({ meta, words }: Data): ReactNode {
  const { t } = useTranslation("brew");
  const { loading } = useAuth();
  const [search] = useSearchParams();
  useEffect(preloadOutboxSync, []);
  return (
    <Container paddingTop={{ base: 6, md: 12 }} paddingBottom={16} minHeight="100vh">
      <BackLink to={paths.guidedBrews}>{t("allMethods")}</BackLink>
      <styled.h1 textStyle="title" marginTop={3} marginBottom={{ base: 5, md: 8 }}>
        {meta.title}
      </styled.h1>
      {loading ? <Loading minHeight="16rem" /> : <Editor key={search.toString()} words={words} />}
    </Container>
  );
}

function Editor({ words }: Pick<Data, "words">): ReactNode {
  const { t } = useTranslation("brew");
  const [search] = useSearchParams();
  const memberId = useAuth().member?.id ?? "";
  const diary = useDiary();
  const found = sourceOf(search, {
    diary,
    words,
    adjustmentsOf: (id) => setupStore(memberId, id).read(),
  });
  // What is being edited stays, even if it is deleted elsewhere.
  const [first, setFirst] = useState(found);
  if (found && !first) setFirst(found);
  const source = found ?? first;

  if (source) return <RecipeEditor {...source} />;
  const isSettled = diary.stage === "whole" || diary.failure;
  return isSettled ? <EmptyState message={t("own.missing")} /> : <Loading minHeight="16rem" />;
}
