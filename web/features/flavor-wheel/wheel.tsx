import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CATEGORY_COLORS } from "#web/content/flavor-wheel/facts.ts";
import { CATEGORY_SIZE, pointAt, RADIUS, RINGS, SECTOR } from "#web/lib/guides/wheel-geometry.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { notesOf } from "./families.ts";
import { Rings, type WheelProps } from "./rings.tsx";
import { categoryChoice } from "./selection.ts";

const Centered = styled("div", {
  base: { position: "absolute", inset: 0, margin: "auto", textAlign: "center" },
});

const Circle = styled("button", {
  base: {
    position: "absolute",
    inset: 0,
    margin: "auto",
    width: `${CATEGORY_SIZE}px`,
    height: `${CATEGORY_SIZE}px`,
    borderRadius: "full",
    color: "white",
    fontSize: "15px",
    fontWeight: "600",
    lineHeight: "1.1",
    transition: "box-shadow .15s",
    _hover: { boxShadow: "0 0 0 3px {colors.surface}" },
    _focusVisible: { outlineOffset: "6px" },
    "&:lang(ja)": { fontSize: "12px" },
    "&[aria-pressed=true]": { boxShadow: "0 0 0 2px {colors.surface}, 0 0 0 4px {colors.ink}" },
  },
});

/** Its circles submit the form around it. */
export function Wheel(props: WheelProps): ReactNode {
  const { t } = useTranslation("wheel");
  const { families, selection } = props;
  const family = families.find(({ id }) => id === selection.category);
  const note = family && notesOf(family).find(({ id }) => id === selection.flavor);

  return (
    <Box
      position="relative"
      flexShrink={0}
      width={{ base: `${2 * RINGS.rim[1]}px`, lg: `${2 * RINGS.notes[1]}px` }}
      aspectRatio="1"
      overflow="clip"
      zoom={{ lgOnly: 0.8 }}
      printColorAdjust="exact"
      breakInside="avoid"
    >
      <Rings {...props} />
      <Centered
        role="status"
        display="grid"
        placeContent="center"
        gap={1}
        width={32}
        height={32}
        textStyle="subheading"
        textWrap="balance"
      >
        {note && (
          <styled.span fontFamily="body" fontSize="xs" color="muted">
            {family.name}
          </styled.span>
        )}
        {note?.name ?? family?.name ?? t("center")}
      </Centered>
      {families.map(({ id, name }, position) => {
        const [x, y] = pointAt(RADIUS, position * SECTOR);
        return (
          <Circle
            key={id}
            {...categoryChoice(selection, id)}
            aria-pressed={id === selection.category}
            style={{ background: CATEGORY_COLORS[id], translate: `${x}px ${y}px` }}
          >
            {name}
          </Circle>
        );
      })}
    </Box>
  );
}
