import { defineRecipe } from "@chakra-ui/react";
import { styled } from "#web/ui/styled.tsx";

const inputRecipe = defineRecipe({
  base: {
    width: "full",
    minWidth: 0,
    minHeight: 12,
    paddingInline: 3,
    paddingBlock: 2,
    bg: "surface",
    color: "ink",
    borderWidth: "1px",
    borderColor: "edge",
    borderRadius: "md",
    // Below 16 px, iOS zooms in on focus.
    fontSize: "md",
    _placeholder: { color: "muted", opacity: 1 },
    textOverflow: "ellipsis",
    // Around a field, the accent would pass for an error.
    _focusVisible: { outlineOffset: 0, outlineColor: "ink" },
    _disabled: { opacity: 0.6 },
    "&[aria-invalid=true]": { borderColor: "bad", outlineColor: "bad" },
  },
});

export const Input = styled("input", inputRecipe);
export const TextArea = styled("textarea", inputRecipe);

/** Half of a caret. The browser's own sits hard against a rounded border, and cannot be moved. */
const caretHalf = (degrees: number): string =>
  `linear-gradient(${degrees}deg, currentColor 50%, transparent 50%)`;

export const Select = styled("select", {
  base: {
    ...inputRecipe.base,
    appearance: "none",
    paddingInlineEnd: 8,
    backgroundImage: `${caretHalf(225)}, ${caretHalf(135)}`,
    backgroundPosition: "right 17px center, right 12px center",
    backgroundSize: "5px 5px",
    backgroundRepeat: "no-repeat",
    _highContrast: { appearance: "auto" },
  },
});
