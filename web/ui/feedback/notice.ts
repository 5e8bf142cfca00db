import { styled } from "#web/ui/styled.tsx";

/** A message in the flow of the page. Give it role="alert" when it answers an action. */
export const Notice = styled("div", {
  base: { paddingInline: 4, paddingBlock: 3, borderRadius: "md", fontSize: "sm" },
  variants: {
    tone: {
      neutral: { bg: "sunken", color: "ink" },
      good: { bg: "goodSoft", color: "good" },
      bad: { bg: "badSoft", color: "bad" },
    },
  },
  defaultVariants: { tone: "neutral" },
});
