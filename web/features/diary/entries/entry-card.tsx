import { chakra } from "@chakra-ui/react";
import { Images } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import type { EntryFragment } from "#web/features/diary/entry.generated.ts";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Badge } from "#web/ui/chip.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Stars } from "#web/ui/stars.tsx";
import { Badges, Place } from "./entry-labels.tsx";

/** Makes the whole of its card clickable. */
const Opener = chakra("button", {
  base: {
    textAlign: "start",
    _hover: { color: "accent" },
    _after: { content: '""', position: "absolute", inset: 0 },
  },
});

interface Props {
  entry: EntryFragment;
  onOpen: () => void;
}

export function cardIdOf(entryId: string): string {
  return `entry-${entryId}`;
}

export function EntryCard({ entry, onOpen }: Props): ReactNode {
  const { grams, ratio, duration, date } = useMeasures();
  const place = entry.location ?? entry.shop?.name;
  const recipe = [
    entry.doseGrams && grams(entry.doseGrams),
    entry.ratio && ratio(entry.ratio),
    entry.seconds && duration(entry.seconds),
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
        <chakra.h3 textStyle="subheading" fontSize="lg">
          <Opener type="button" aria-haspopup="dialog" onClick={onOpen}>
            {entry.title}
          </Opener>
        </chakra.h3>
        {entry.rating !== null && <Stars value={entry.rating} />}
        {place && <Place>{place}</Place>}
        <Badges entry={entry} />
        {entry.notes && <Notes lineClamp={3}>{entry.notes}</Notes>}
        <Cluster justifyContent="space-between" rowGap={0} marginTop="auto" paddingTop={2}>
          <Caption>
            <time dateTime={entry.brewedAt}>{date(entry.brewedAt)}</time>
          </Caption>
          {recipe.length > 0 && <Caption>{recipe.join(" · ")}</Caption>}
        </Cluster>
      </Column>
    </Card>
  );
}

/** The first photo. Side by side, cards without one get a drawing, so that a row stays even. */
function Cover({ entry: { photos, methodId, shop } }: Pick<Props, "entry">): ReactNode {
  const { t } = useTranslation("diary");
  const [first] = photos;
  if (!first) {
    const scene = shop ? "scenes/cafe" : "scenes/diary";
    const name = isBrewMethod(methodId) ? `methods/${methodId}` : scene;
    return <Illustration name={name} alt="" aspectRatio="16 / 9" hideBelow="md" />;
  }
  return (
    <>
      <chakra.img
        src={first.thumbnailUrl}
        alt={t("photos.nth", { position: 1, total: photos.length })}
        loading="lazy"
        width="full"
        aspectRatio="16 / 9"
        objectFit="cover"
        bg="sunken"
      />
      {photos.length > 1 && (
        <Badge aria-hidden position="absolute" top={3} right={3}>
          <Images />
          {photos.length}
        </Badge>
      )}
    </>
  );
}
