import { BookPlus, Pencil, Repeat, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { faultOf, paceOfShot } from "#server/domain/diary/dial-in/trials.ts";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import { shopOf } from "#web/features/diary/form/fields.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useVocabulary } from "#web/features/diary/vocabulary.ts";
import type { Entry } from "#web/lib/diary/records.ts";
import { useChanges } from "#web/lib/diary/use-changes.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { usePainted } from "#web/lib/use-painted.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { FlavorChips } from "#web/ui/editorial/flavor-chips.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Carousel } from "./carousel.tsx";
import { EntryFigures } from "./entry-figures.tsx";
import { Badges, Place, TasteBadges } from "./entry-labels.tsx";

interface Props {
  entry: Entry;
  onClose: () => void;
  onEdit: () => void;
  onBrewAgain: () => void;
  onDeleted: () => void;
}

export function EntryDialog({ onClose, ...props }: Props): ReactNode {
  const isPainted = usePainted();
  return (
    <Dialog title={props.entry.title} width="44rem" onClose={onClose}>
      {isPainted && <Details {...props} />}
    </Dialog>
  );
}

function Details({ entry, onEdit, onBrewAgain, onDeleted }: Omit<Props, "onClose">): ReactNode {
  const { t } = useTranslation("diary");
  const { flavors } = useVocabulary();
  const toasts = useDiaryToasts();
  const changes = useChanges();
  const shop = shopOf(entry, useLocale());
  const { location } = entry;

  function remove(): void {
    changes.remove("ENTRY", entry.id);
    toasts.succeeded(t("entries.deleted"));
    onDeleted();
  }

  return (
    <Column overflowWrap="anywhere">
      {entry.photoIds.length > 0 && <Carousel photoIds={entry.photoIds} />}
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
      <EntryFigures entry={entry} />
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
        {entry.doseGrams !== null && (
          <ButtonLink to={paths.editRecipe({ entry: entry.id })} variant="outline" size="sm">
            <BookPlus />
            {t("entries.toRecipe")}
          </ButtonLink>
        )}
        <Confirm
          question={t("entries.deleteQuestion")}
          yes={t("deleteForGood")}
          no={t("keep")}
          onConfirm={remove}
        >
          <Trash2 />
          {t("delete")}
        </Confirm>
      </Cluster>
    </Column>
  );
}

function Rating({ entry: { rating, importedRating } }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { number } = useMeasures();
  if (rating === null) return null;
  return (
    <Cluster>
      <Stars value={rating} />
      <styled.span aria-hidden fontWeight="600">
        {`${rating}/5`}
      </styled.span>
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

function Tastes({ entry }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { tasteIds, methodId } = entry;
  const fault = faultOf(entry);
  if (tasteIds.length === 0) return null;
  return (
    <Cluster fontSize="sm">
      <TasteBadges entry={entry} />
      {fault && isBrewMethod(methodId) && (
        <Link to={paths.remedy({ method: methodId, fault, pace: paceOfShot(entry) })}>
          {t("entries.remedy")}
        </Link>
      )}
    </Cluster>
  );
}

function Times({ entry }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const { moment } = useMeasures();
  const { brewedAt, createdAt, updatedAt = createdAt } = entry;
  const instants = { brewedAt, createdAt, updatedAt };
  // A cup that was logged in one tap is dated by the device, a moment before the server has it.
  const isBackdated = Math.abs(Date.parse(brewedAt) - Date.parse(createdAt)) > 60_000;
  const times = (["brewedAt", "createdAt", "updatedAt"] as const).filter(
    (time) =>
      ({ brewedAt: isBackdated, createdAt: true, updatedAt: updatedAt !== createdAt })[time],
  );
  return (
    <Cluster as="dl" columnGap={6} rowGap={0} fontSize="sm" color="muted">
      {times.map((time) => (
        <Cluster key={time}>
          <styled.dt fontWeight="600">{t(`entries.${time}`)}</styled.dt>
          <dd>
            <time dateTime={instants[time]}>{moment(instants[time])}</time>
          </dd>
        </Cluster>
      ))}
    </Cluster>
  );
}
