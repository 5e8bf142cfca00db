import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Match } from "#server/domain/search-ranking.ts";
import { termsOf } from "#server/domain/search-terms.ts";
import type { Word } from "#server/domain/search-words.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Entry } from "./entry.ts";
import { highlight, snippet, type Segment } from "./snippet.ts";

const MOST_SHOWN = 40;

const Row = styled("li", {
  base: {
    position: "relative",
    display: "grid",
    gridTemplateColumns: { base: "minmax(0, 1fr)", md: "11rem minmax(0, 1fr)" },
    alignItems: "baseline",
    columnGap: 6,
    rowGap: 1,
    paddingBlock: 5,
    borderTopWidth: "1px",
    "& mark": { bg: "accentSoft", color: "accentStrong", borderRadius: "2px" },
  },
});

export function Results({
  results,
  words,
}: {
  results: readonly Match<Entry>[];
  words: readonly Word[];
}): ReactNode {
  const { t } = useTranslation("search");
  const terms = termsOf(words);
  return (
    <>
      <ol aria-label={t("count", { count: results.length })}>
        {results.slice(0, MOST_SHOWN).map(({ item: { kind, path, title }, passage }) => (
          <Row key={path + title}>
            <styled.h2 textStyle="heading" gridColumn={{ md: "2" }}>
              <Link to={path} variant="card">
                <Highlighted segments={highlight(title, terms)} />
              </Link>
            </styled.h2>
            <styled.p textStyle="eyebrow" color="muted" gridArea="1 / 1">
              {t(`kinds.${kind}`)}
            </styled.p>
            <styled.p color="muted" gridColumn={{ md: "2" }}>
              <Highlighted segments={snippet(passage, terms)} />
            </styled.p>
          </Row>
        ))}
      </ol>
      {results.length > MOST_SHOWN && (
        <styled.p color="muted" paddingTop={5} borderTopWidth="1px">
          {t("onlyBest", { shown: MOST_SHOWN })}
        </styled.p>
      )}
    </>
  );
}

function Highlighted({ segments }: { segments: readonly Segment[] }): ReactNode {
  return segments.map(({ text, isMatch }, index) =>
    isMatch ? <mark key={index}>{text}</mark> : text,
  );
}
