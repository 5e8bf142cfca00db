import { defineRecipe } from "@chakra-ui/react";
import { LocalLink } from "./link.tsx";
import { styled } from "./styled.tsx";

export const buttonRecipe = defineRecipe({
  base: {
    display: "inline-flex",
    alignItems: "center",
    justifyContent: "center",
    gap: 2,
    borderWidth: "1px",
    borderColor: "transparent",
    borderRadius: "full",
    fontWeight: "600",
    lineHeight: "1.2",
    textAlign: "center",
    transition: "background-color .15s, border-color .15s, color .15s",
    _disabled: { opacity: 0.5, cursor: "not-allowed" },
    _print: { display: "none" },
  },
  variants: {
    variant: {
      solid: { bg: "accent", color: "onAccent", _hover: { bg: "accentStrong" } },
      outline: { borderColor: "edge", color: "ink", _hover: { borderColor: "ink", bg: "sunken" } },
      ghost: { color: "ink", _hover: { bg: "sunken" } },
    },
    size: {
      md: { minHeight: 12, paddingInline: 6, paddingBlock: 2 },
      sm: { minHeight: 10, paddingInline: 4, paddingBlock: 1, fontSize: "sm" },
      /** For an icon alone, with an aria-label. */
      icon: { width: 10, height: 10, flexShrink: 0, fontSize: "1.125rem" },
      smallIcon: { width: 8, height: 8, flexShrink: 0, fontSize: "xs" },
    },
  },
  defaultVariants: { variant: "solid", size: "md" },
});

export const Button = styled("button", buttonRecipe, { defaultProps: { type: "button" } });

export const ButtonLink = styled(LocalLink, buttonRecipe);
