import { defineRecipe } from "@chakra-ui/react";
import { LocalLink } from "./link.tsx";
import { styled } from "./styled.tsx";

const chipRecipe = defineRecipe({
  base: {
    display: "inline-flex",
    alignItems: "center",
    gap: 1.5,
    minHeight: 9,
    paddingInline: 3,
    paddingBlock: 1,
    bg: "surface",
    borderWidth: "1px",
    borderRadius: "full",
    fontSize: "sm",
    fontWeight: "500",
    lineHeight: "1.2",
    transition: "background-color .15s, border-color .15s",
    _hover: { borderColor: "ink" },
    "&:is([aria-pressed=true], [aria-selected=true], [aria-current=page])": {
      bg: "ink",
      borderColor: "ink",
      color: "paper",
    },
  },
});

/** A choice among several. `aria-pressed` or `aria-selected` shows it as chosen. */
export const Chip = styled("button", chipRecipe, { defaultProps: { type: "button" } });

export const ChipLink = styled(LocalLink, chipRecipe);

/** A label that does nothing. */
export const Badge = styled("span", {
  base: {
    display: "inline-flex",
    alignItems: "center",
    gap: 1,
    paddingInline: 2,
    paddingBlock: 0.5,
    borderRadius: "sm",
    fontSize: "xs",
    fontWeight: "600",
    lineHeight: "1.4",
  },
  variants: {
    tone: {
      neutral: { bg: "sunken", color: "muted" },
      accent: { bg: "accentSoft", color: "accent" },
      good: { bg: "goodSoft", color: "good" },
      bad: { bg: "badSoft", color: "bad" },
    },
  },
  defaultVariants: { tone: "neutral" },
});
