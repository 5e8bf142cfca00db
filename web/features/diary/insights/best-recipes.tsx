import { Repeat } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { repeatOf } from "#web/features/diary/advice/repeat.ts";
import { useStartEntry } from "#web/features/diary/drafts/use-start-entry.ts";
import { EntryFigures } from "#web/features/diary/entries/entry-figures.tsx";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { type Entry, toRecord } from "#web/lib/diary/records.ts";
import { Button } from "#web/ui/button.ts";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Stars } from "#web/ui/stars.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { Eyebrow } from "./insight.tsx";
import type { BestFragment } from "./insights.generated.ts";

interface Props {
  title: string;
  recipes: readonly BestFragment[];
  /** The method, the brewer or the bag that an entry is the best of. */
  nameOf: (entry: Entry) => string | undefined;
}

export function BestRecipes({ title, recipes, nameOf }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { number, date } = useMeasures();
  const startEntry = useStartEntry();
  if (recipes.length === 0) return null;
  const bests = recipes.map((best) => ({ ...best, entry: toRecord("ENTRY", best.entry) }));

  return (
    <div>
      <Eyebrow marginBottom={3}>{title}</Eyebrow>
      <ul>
        {bests.map(({ entry, count, averageRating }) => (
          <Box
            as="li"
            key={entry.id}
            display="grid"
            gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "18rem minmax(0, 1fr)" }}
            alignItems="start"
            columnGap={10}
            rowGap={3}
            paddingBlock={5}
            borderTopWidth="1px"
            borderColor="edge"
            overflowWrap="anywhere"
          >
            <Column gap={1} alignItems="start">
              <styled.h5 textStyle="heading">{nameOf(entry)}</styled.h5>
              <Caption>
                {t("insights.best.of", { count, average: number(averageRating ?? 0) })}
              </Caption>
              <Button
                variant="outline"
                size="sm"
                marginTop={2}
                onClick={() => startEntry(repeatOf(entry))}
              >
                <Repeat />
                {t("entries.brewAgain")}
              </Button>
            </Column>
            <div>
              <Cluster paddingBlock={1.5} rowGap={0}>
                {entry.rating !== null && <Stars value={entry.rating} />}
                {entry.title}
                <Caption>{date(entry.brewedAt)}</Caption>
              </Cluster>
              <EntryFigures entry={entry} />
            </div>
          </Box>
        ))}
      </ul>
    </div>
  );
}
