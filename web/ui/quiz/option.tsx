import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { styled } from "#web/ui/styled.tsx";

const OptionLabel = styled("label", {
  base: {
    display: "flex",
    alignItems: "center",
    gap: 3,
    minHeight: 14,
    paddingInline: 4,
    paddingBlock: 2,
    borderWidth: "1px",
    borderRadius: "md",
    transition: "background-color .15s, border-color .15s",
    "&:not(:has([aria-disabled=true]))": {
      cursor: "pointer",
      _hover: { borderColor: "ink" },
      "&:has(:checked)": { borderColor: "ink", bg: "sunken" },
    },
  },
  variants: {
    verdict: {
      right: { bg: "goodSoft", borderColor: "good", color: "good" },
      wrong: { bg: "badSoft", borderColor: "bad", color: "bad" },
    },
  },
});

interface OptionProps {
  label: string;
  isSelected: boolean;
  /** It can still take focus, so that the verdicts can be read out. */
  isLocked?: boolean;
  verdict?: "right" | "wrong";
  onSelect: () => void;
}

/** An answer to choose. Its page loads the `quizzes` strings. */
export function Option({ label, isSelected, isLocked, verdict, onSelect }: OptionProps): ReactNode {
  const { t } = useTranslation("quizzes");
  return (
    <OptionLabel verdict={verdict} data-verdict={verdict}>
      <styled.input
        type="radio"
        name="option"
        checked={isSelected}
        aria-disabled={isLocked}
        onChange={() => {
          if (!isLocked) onSelect();
        }}
        width={5}
        height={5}
        flexShrink={0}
        accentColor="currentColor"
      />
      <styled.span flex="1">{label}</styled.span>
      {verdict && (
        <>
          <styled.span srOnly={{ base: true, md: false }} fontSize="sm" fontWeight="600">
            {t(`${verdict}Option`)}
          </styled.span>
          {verdict === "right" ? <Check /> : <X />}
        </>
      )}
    </OptionLabel>
  );
}
