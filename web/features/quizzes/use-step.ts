import { useEffect, useRef } from "react";
import { useNavigate } from "react-router-dom";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";

export const STEP_HEADING_ID = "quiz-step";

/**
 * Takes the name of the question or result on show. Returns the function to call when the reader
 * moves to another: focus then goes to its heading, and the address bar to its path, if given.
 */
export function useStep(step: string): (path?: string) => void {
  const navigate = useNavigate();
  const locale = useLocale();
  const hasMoved = useRef(false);

  useEffect(() => {
    if (!hasMoved.current) return;
    const heading = document.getElementById(STEP_HEADING_ID);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView({ block: "nearest" });
  }, [step]);

  return (path) => {
    hasMoved.current = true;
    if (path) void navigate(localize(path, locale), { replace: true, preventScrollReset: true });
  };
}
