import { Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { DialIn } from "#web/features/diary/dial-in/dial-in.tsx";
import { CardGrid } from "#web/features/diary/layout.ts";
import { useShownCount } from "#web/features/diary/use-shown-count.tsx";
import type { Bag } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { BagCard } from "./bag-card.tsx";
import { BagDialog } from "./bag-dialog.tsx";

/** The bags, or the one that the address names. */
export function Section(): ReactNode {
  const bag = useDiary().find("BAG", useSearchParams()[0].get("bag"));
  return bag ? <DialIn key={bag.id} bag={bag} /> : <Bags />;
}

function Bags(): ReactNode {
  const { t } = useTranslation("diary");
  const [finished, setFinished] = usePageState("finished bags", false);
  const [search, setSearch] = useSearchParams();
  const [editing, setEditing] = useState<{ bag?: Bag } | undefined>(
    search.has("add") ? {} : undefined,
  );
  // The request leaves the address, so that a reload does not open another form.
  useEffect(() => {
    if (search.has("add"))
      setSearch({ view: "beans" }, { replace: true, preventScrollReset: true });
  }, [search, setSearch]);
  const { bags: all, stage, failure } = useDiary();
  // Portions come after the bags, or thirty of them would hide the one in use.
  const bags = all
    .filter((bag) => bag.finished === finished)
    .sort((a, b) => Number(a.parentId !== null) - Number(b.parentId !== null));
  const [count, showMore] = useShownCount("bags", bags.length, finished);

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
      {bags.length === 0 && stage === "whole" && (
        <EmptyState message={t(finished ? "beans.noneFinished" : "beans.empty")} />
      )}
      {bags.length === 0 && stage !== "whole" && !failure && (
        <Loading label={t("loading")} minHeight="16rem" />
      )}
      <CardGrid>
        {bags.slice(0, count).map((bag) => (
          <BagCard key={bag.id} bag={bag} onEdit={() => setEditing({ bag })} />
        ))}
      </CardGrid>
      {showMore}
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
