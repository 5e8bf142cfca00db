import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STARS } from "#server/domain/cafes/feedback.ts";
import { styled } from "./styled.tsx";

/** A whole number of stars out of five. */
export function Stars({ value }: { value: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <styled.span
      role="img"
      aria-label={t("stars", { count: value })}
      display="inline-flex"
      gap={0.5}
      color="gold"
    >
      {STARS.map((star) => (
        <Star key={star} fill={star <= value ? "currentColor" : "none"} strokeWidth={1.5} />
      ))}
    </styled.span>
  );
}
