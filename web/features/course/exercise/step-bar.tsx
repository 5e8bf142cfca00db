import { CircleCheck, GraduationCap, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { activeStepStore, millisecondsLeft } from "#web/lib/course/active-step.ts";
import { paths } from "#web/lib/paths.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { Button } from "#web/ui/button.ts";
import { Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { recordActiveStep } from "./record-step.ts";

/** Says on any page which step is under way, and records what the tools report of it. */
export function StepBar({ memberId }: { memberId: string }): ReactNode {
  const { t } = useTranslation();
  const [step, store] = useStore(activeStepStore(memberId));

  useEffect(() => recordActiveStep(memberId), [memberId, step]);

  // A sleeping phone stops its timeouts.
  useEffect(() => {
    if (!step) return undefined;
    const endIfOver = (): void => {
      if (millisecondsLeft(step) <= 0) activeStepStore(memberId).write(null);
    };
    const timeout = setTimeout(endIfOver, millisecondsLeft(step));
    document.addEventListener("visibilitychange", endIfOver);
    return () => {
      clearTimeout(timeout);
      document.removeEventListener("visibilitychange", endIfOver);
    };
  }, [memberId, step]);

  function leave(): void {
    document.querySelector("main")?.focus({ preventScroll: true });
    store(null);
  }

  const { pathname } = useLocation();
  const result = JSON.stringify(step?.result);
  const [reported, setReported] = useState({ result, pathname });
  if (reported.result !== result) setReported({ result, pathname });

  if (!step) return null;
  const isDone = Boolean(step.tool === "diary" ? step.result?.entryId : step.result);
  return (
    <Box
      as="aside"
      aria-label={t("exercise.label")}
      bg={isDone ? "goodSoft" : "accentSoft"}
      // Once it leads somewhere, it stays in view on the page where the step was done.
      position={isDone && reported.pathname === pathname ? "sticky" : undefined}
      top={16}
      zIndex="10"
      fontSize="sm"
      _print={{ display: "none" }}
    >
      <Container display="flex" alignItems="center" gap={3} paddingBlock={1.5} paddingRight={2}>
        {isDone ? <CircleCheck /> : <GraduationCap />}
        <Box flex="1" display="flex" flexWrap="wrap" columnGap={4}>
          <styled.p role="status" fontWeight="600">
            {t(isDone ? "exercise.done" : "exercise.underWay", { step: step.title })}
          </styled.p>
          <Link to={paths.exercise(step.lessonId)} color="ink">
            {t("exercise.back")}
          </Link>
        </Box>
        <Button variant="ghost" size="icon" aria-label={t("exercise.leave")} onClick={leave}>
          <X />
        </Button>
      </Container>
    </Box>
  );
}
