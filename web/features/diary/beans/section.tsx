import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CardGrid } from "#web/features/diary/layout.ts";
import { listOf, QueryStatus } from "#web/features/diary/query-status.tsx";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { usePageState } from "#web/lib/use-page-state.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { ShowMore } from "#web/ui/feedback/paged-list.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { BagCard } from "./bag-card.tsx";
import { BagDialog } from "./bag-dialog.tsx";
import { type BagFragment, BagsDocument } from "./bags.generated.ts";

export function Section(): ReactNode {
  const { t } = useTranslation("diary");
  const [finished, setFinished] = usePageState("finished bags", false);
  const [editing, setEditing] = useState<{ bag?: BagFragment }>();
  const query = usePagedQuery(BagsDocument, { finished }, ({ viewer }) => viewer?.page);
  const page = listOf(query);

  return (
    <Column gap={5}>
      <Cluster justifyContent="space-between" gap={3}>
        <Button onClick={() => setEditing({})}>
          <Plus />
          {t("beans.add")}
        </Button>
        <Cluster>
          <Chip aria-pressed={!finished} onClick={() => setFinished(false)}>
            {t("beans.openBags")}
          </Chip>
          <Chip aria-pressed={finished} onClick={() => setFinished(true)}>
            {t("beans.finishedBags")}
          </Chip>
        </Cluster>
      </Cluster>
      {!page && <QueryStatus query={query} />}
      {page?.nodes.length === 0 && (
        <EmptyState message={t(finished ? "beans.noneFinished" : "beans.empty")} />
      )}
      {page && (
        <>
          <CardGrid aria-busy={query.status === "loading"}>
            {page.nodes.map((bag) => (
              <BagCard key={bag.id} bag={bag} onEdit={() => setEditing({ bag })} />
            ))}
          </CardGrid>
          <ShowMore query={query} />
        </>
      )}
      {editing && (
        <BagDialog
          bag={editing.bag}
          onClose={() => setEditing(undefined)}
          onSaved={() => {
            setEditing(undefined);
            if (!editing.bag) setFinished(false);
          }}
        />
      )}
    </Column>
  );
}
