import { Star, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STARS } from "#server/domain/cafes/feedback.ts";
import { Button } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";

interface Props {
  label: string;
  value: number | null;
  /** Null takes the rating back. */
  onChange: (stars: number | null) => void;
}

export function StarPicker({ label, value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <styled.div role="group" aria-label={label} display="flex">
      {STARS.map((star) => (
        <Button
          key={star}
          variant="ghost"
          size="icon"
          color="gold"
          fontSize="lg"
          aria-label={t("stars", { count: star })}
          aria-pressed={star === value}
          onClick={() => onChange(star)}
        >
          <Star fill={star <= (value ?? 0) ? "currentColor" : "none"} strokeWidth={1.5} />
        </Button>
      ))}
      {value !== null && (
        <Button
          variant="ghost"
          size="icon"
          color="muted"
          fontSize="sm"
          aria-label={t("actions.clearRating")}
          onClick={({ currentTarget }) => {
            currentTarget.parentElement?.querySelector("button")?.focus();
            onChange(null);
          }}
        >
          <X />
        </Button>
      )}
    </styled.div>
  );
}
