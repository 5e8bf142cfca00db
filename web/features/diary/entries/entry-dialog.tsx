import { chakra } from "@chakra-ui/react";
import { Pencil, Repeat, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import { FAULTS } from "#server/domain/school/troubleshooting.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import type { EntryFragment } from "#web/features/diary/entry.generated.ts";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Recipe } from "#web/features/diary/recipe.tsx";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { Carousel } from "./carousel.tsx";
import { DeleteDiaryEntryDocument, DiaryEntriesDocument } from "./entries.generated.ts";
import { Badges, Place } from "./entry-labels.tsx";

interface Props {
  entry: EntryFragment;
  onClose: () => void;
  onEdit: () => void;
  onBrewAgain: () => void;
  onDeleted: () => void;
}

export function EntryDialog({ entry, onClose, onEdit, onBrewAgain, onDeleted }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { flavors } = useVocabulary();
  const toasts = useDiaryToasts();
  const [deleteEntry, isDeleting] = useDelete(DeleteDiaryEntryDocument, "DiaryEntry", {
    ...toasts.failingWith(t("entries.deleteFailed")),
    refetch: [DiaryEntriesDocument],
  });
  const { shop, location } = entry;

  async function remove(): Promise<void> {
    if (toasts.report(await deleteEntry(entry.id), t("entries.deleted"))) onDeleted();
  }

  return (
    <Dialog title={entry.title} width="44rem" onClose={onClose}>
      <Column overflowWrap="anywhere">
        {entry.photos.length > 0 && <Carousel photos={entry.photos} />}
        <Rating entry={entry} />
        {location && location !== shop?.name && <Place>{location}</Place>}
        {shop && (
          <Place>
            <Link to={paths.shop(shop.id)}>{shop.name}</Link>
          </Place>
        )}
        <Badges entry={entry} />
        {entry.notes && <Notes>{entry.notes}</Notes>}
        {entry.flavorIds.length > 0 && (
          <FlavorChips flavors={entry.flavorIds.map((id) => ({ id, name: flavors[id] ?? id }))} />
        )}
        <Tastes entry={entry} />
        <Recipe entry={entry} />
        <Times entry={entry} />
        <Cluster>
          <Button size="sm" onClick={onBrewAgain}>
            <Repeat />
            {t("entries.brewAgain")}
          </Button>
          <Button variant="outline" size="sm" onClick={onEdit}>
            <Pencil />
            {t("edit")}
          </Button>
          <Confirm
            question={t("entries.deleteQuestion")}
            yes={t("deleteForGood")}
            no={t("keep")}
            disabled={isDeleting}
            onConfirm={remove}
          >
            <Trash2 />
            {t("delete")}
          </Confirm>
        </Cluster>
      </Column>
    </Dialog>
  );
}

function Rating({ entry: { rating, importedRating } }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { number } = useMeasures();
  if (rating === null) return null;
  return (
    <Cluster>
      <Stars value={rating} />
      <chakra.span aria-hidden fontWeight="600">
        {`${rating}/5`}
      </chakra.span>
      {importedRating && (
        <Caption>
          {t("entries.importedRating", {
            value: number(importedRating.value),
            scale: number(importedRating.scale),
          })}
        </Caption>
      )}
    </Cluster>
  );
}

function Tastes({ entry: { tasteIds, methodId } }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { tastes } = useVocabulary();
  const fault = FAULTS.find((each) => tasteIds.includes(each));
  if (tasteIds.length === 0) return null;
  return (
    <Cluster fontSize="sm">
      {tasteIds.map((id) => (
        <Badge key={id} tone={id === "balanced" ? "good" : "bad"}>
          {tastes[id]}
        </Badge>
      ))}
      {fault && isBrewMethod(methodId) && (
        <Link to={paths.remedy({ method: methodId, fault })}>{t("entries.remedy")}</Link>
      )}
    </Cluster>
  );
}

function Times({ entry }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { moment } = useMeasures();
  const times = (["brewedAt", "createdAt", "updatedAt"] as const).filter(
    (time) => time === "createdAt" || entry[time] !== entry.createdAt,
  );
  return (
    <Cluster as="dl" columnGap={6} rowGap={0} fontSize="sm" color="muted">
      {times.map((time) => (
        <Cluster key={time}>
          <chakra.dt fontWeight="600">{t(`entries.${time}`)}</chakra.dt>
          <dd>
            <time dateTime={entry[time]}>{moment(entry[time])}</time>
          </dd>
        </Cluster>
      ))}
    </Cluster>
  );
}
