import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { GRIND_NAMES } from "#server/domain/diary/names.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { GRINDS } from "#server/domain/school/recipes.ts";
import { timerPath } from "#web/lib/diary/setup.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Badge } from "#web/ui/chip.ts";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { progressOf } from "./clock/brew.ts";
import { recipeTime } from "./clock/clock-face.ts";
import { currentBrew } from "./clock/stored-brew.ts";
import { useBrewStore } from "./clock/use-brew.ts";
import type { Guide } from "./guide.ts";

export interface Tile extends Pick<Guide, "id" | "recipe" | "illustration" | "waitingSeconds"> {
  /** Without one, the picture is left out, as it is for the reader's own. */
  readonly alt?: string;
}

const WITHOUT_PICTURE = {
  paddingInline: 4,
  paddingTop: 2,
  bg: "surface",
  borderWidth: "1px",
  borderRadius: "lg",
};

/** On a phone the picture stands beside the words, so that a screen shows several recipes. */
const WITH_PICTURE = {
  smDown: {
    display: "grid",
    gridTemplateColumns: "6.5rem minmax(0, 1fr)",
    gap: "0 1rem",
    "& > img": { gridRow: "span 2", aspectRatio: "1", marginBottom: 3 },
    "& > h3": { marginTop: 0 },
    "& > dl": { gridColumn: "span 2" },
  },
};

export function RecipeTiles({
  tiles,
  isFirst,
}: {
  tiles: readonly Tile[];
  isFirst?: boolean;
}): ReactNode {
  return (
    <Box
      as="ul"
      display="grid"
      gridTemplateColumns={{
        base: "minmax(0, 1fr)",
        sm: "repeat(2, minmax(0, 1fr))",
        lg: "repeat(3, minmax(0, 1fr))",
      }}
      columnGap={8}
      rowGap={tiles[0]?.alt ? { base: 8, sm: 12 } : 4}
    >
      {tiles.map((tile, index) => (
        <RecipeTile key={tile.id} {...tile} priority={isFirst && index === 0} />
      ))}
    </Box>
  );
}

function RecipeTile(tile: Tile & { priority?: boolean }): ReactNode {
  const { id, recipe, illustration, alt, waitingSeconds, priority } = tile;
  const { t } = useTranslation("brew");
  const locale = useLocale();
  const [stored] = useBrewStore(id);
  const [now] = useState(Date.now);
  const brew = currentBrew(stored, recipe, now);
  const { doseGrams, waterGrams } = recipe;
  const grind = GRINDS.find((one) => one === recipe.grindId);

  return (
    <Column
      as="li"
      position="relative"
      gap={2}
      breakInside="avoid"
      overflowWrap="anywhere"
      css={alt ? WITH_PICTURE : WITHOUT_PICTURE}
    >
      {alt && <Illustration name={illustration} alt={alt} priority={priority} borderRadius="lg" />}
      {brew && progressOf(brew, now).step && (
        <Badge
          tone="accent"
          position={alt ? "absolute" : undefined}
          alignSelf="start"
          top={{ base: 1, sm: 4 }}
          left={{ base: 1, sm: 4 }}
          fontSize="sm"
        >
          {t("underWay")}
        </Badge>
      )}
      <styled.h3 textStyle="heading" marginTop={2}>
        <Link to={timerPath(id)} variant="card">
          {recipe.name}
        </Link>
      </styled.h3>
      <Box
        as="p"
        color="muted"
        flex="1"
        marginBottom={2}
        lineClamp={alt ? undefined : 2}
        _empty={{ display: "none" }}
      >
        {recipe.notes}
      </Box>
      <RecipeFigures
        gridTemplateColumns="repeat(3, auto)"
        figures={[
          [t("time"), recipeTime(recipe, waitingSeconds, locale)],
          [
            t(recipe.methodId === "espresso" ? "shotRatio" : "ratio"),
            waterGrams ? figuresIn(locale).ratio(waterGrams / doseGrams) : "–",
          ],
          [t("grind"), grind ? GRIND_NAMES[grind][locale] : "–"],
        ]}
      />
    </Column>
  );
}
