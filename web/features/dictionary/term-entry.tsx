import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "react-router-dom";
import { type TermId, TERMS } from "#server/domain/school/dictionary/terms.ts";
import type { DictionaryProse } from "#web/content/dictionary/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { Aside } from "#web/ui/editorial/elements.ts";
import { ReferenceEntry, ReferenceSummary } from "#web/ui/editorial/reference-entry.tsx";
import { Column } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  id: TermId;
  prose: DictionaryProse;
  /** It stays in the document while filtered out, and so stays open or closed. */
  hidden: boolean;
}

export function TermEntry({ id, prose, hidden }: Props): ReactNode {
  const { term, definition, inPractice } = prose.terms[id];
  const { hash, key } = useLocation();
  const entry = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    if (hash !== `#${id}` || !entry.current) return;
    entry.current.open = true;
    entry.current.scrollIntoView();
    entry.current.querySelector("summary")?.focus({ preventScroll: true });
  }, [id, hash, key]);

  return (
    <ReferenceEntry ref={entry} hidden={hidden} suppressHydrationWarning>
      <ReferenceSummary aside={prose.categories[TERMS[id]]}>{term}</ReferenceSummary>
      {/* A browser opens the details around a link's target, even without a script. */}
      <Column
        id={id}
        alignItems="start"
        maxWidth="measure"
        paddingTop={2}
        paddingBottom={8}
        scrollMarginTop={20}
      >
        <styled.p fontSize="lg">{definition}</styled.p>
        <Aside>
          <styled.p textStyle="eyebrow" color="accent">
            {prose.inPracticeTitle}
          </styled.p>
          <styled.p color="muted">
            <Prose text={inPractice} />
          </styled.p>
        </Aside>
        <CopyLinkButton path={paths.term(id)} />
      </Column>
    </ReferenceEntry>
  );
}
