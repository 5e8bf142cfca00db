import { Images } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ratioOf } from "#server/domain/diary/entry.ts";
import { isBuiltInId } from "#server/domain/school/built-in-recipes.ts";
import { shopOf } from "#web/features/diary/form/fields.ts";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { WaitingMark } from "#web/features/diary/outbox/waiting-mark.tsx";
import { PrivatePhoto } from "#web/features/diary/photos/private-photo.tsx";
import type { Entry } from "#web/lib/diary/records.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Stars } from "#web/ui/stars.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Badges, Place, TasteBadges } from "./entry-labels.tsx";

/** Makes the whole of its card clickable. */
const Opener = styled("button", {
  base: {
    textAlign: "start",
    _hover: { color: "accent" },
    _after: { content: '""', position: "absolute", inset: 0 },
  },
});

interface Props {
  entry: Entry;
  onOpen: (entryId: string) => void;
}

export function cardIdOf(entryId: string): string {
  return `entry-${entryId}`;
}

export const EntryCard = memo(function EntryCard({ entry, onOpen }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const locale = useLocale();
  const { grams, ratio, duration, date } = useMeasures();
  const place = entry.location ?? shopOf(entry, locale)?.name;
  const parts = ratioOf(entry);
  const recipe = [
    entry.doseGrams && grams(entry.doseGrams),
    parts && ratio(parts),
    entry.seconds && duration(entry.seconds),
    entry.grinderSetting && t("entries.setting", { setting: entry.grinderSetting }),
  ].filter(Boolean);

  return (
    <Card
      as="li"
      id={cardIdOf(entry.id)}
      padded={false}
      display="flex"
      flexDirection="column"
      overflowWrap="anywhere"
    >
      <Cover entry={entry} />
      <Column flex="1" gap={2} padding={5}>
        <styled.h3 textStyle="subheading" fontSize="lg">
          <Opener type="button" aria-haspopup="dialog" onClick={() => onOpen(entry.id)}>
            {entry.title}
          </Opener>
        </styled.h3>
        <Cluster gap={1.5} _empty={{ display: "none" }}>
          {entry.rating !== null && <Stars value={entry.rating} />}
          <TasteBadges entry={entry} />
        </Cluster>
        {place && <Place>{place}</Place>}
        <Badges entry={entry} />
        {entry.notes && <Notes lineClamp={3}>{entry.notes}</Notes>}
        <WaitingMark id={entry.id} />
        <Cluster justifyContent="space-between" rowGap={0} marginTop="auto" paddingTop={2}>
          <Caption>
            <time dateTime={entry.brewedAt}>{date(entry.brewedAt)}</time>
          </Caption>
          {recipe.length > 0 && <Caption>{recipe.join(" · ")}</Caption>}
        </Cluster>
      </Column>
    </Card>
  );
});

/** The first photo. Side by side, cards without one get a drawing, so that a row stays even. */
function Cover({
  entry: { photoIds, methodId, recipeId, shopId },
}: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const [first] = photoIds;
  if (!first) {
    const scene = shopId ? "scenes/cafe" : "scenes/diary";
    const drawn = [recipeId, methodId].find(isBuiltInId);
    const name = drawn ? `methods/${drawn}` : scene;
    return <Illustration name={name} alt="" aspectRatio="16 / 9" hideBelow="md" />;
  }
  return (
    <>
      <PrivatePhoto
        id={first}
        size="thumbnail"
        alt={t("photos.nth", { position: 1, total: photoIds.length })}
        width="full"
        aspectRatio="16 / 9"
        objectFit="cover"
      />
      {photoIds.length > 1 && (
        <Badge aria-hidden position="absolute" top={3} right={3}>
          <Images />
          {photoIds.length}
        </Badge>
      )}
    </>
  );
}
