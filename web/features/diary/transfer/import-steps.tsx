import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ImportChoices } from "#server/domain/imports.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { paths } from "#web/lib/paths.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { ReadingChoices } from "#web/ui/imports/reading-choices.tsx";
import { Card, Column, StickyActions } from "#web/ui/layout.ts";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { styled } from "#web/ui/styled.tsx";
import { FailureNotice } from "./failure-notice.tsx";
import { FileChooser } from "./file-chooser.tsx";
import { JobProgress } from "./job-progress.tsx";
import { Question, QUESTION_CODES, YearField } from "./question.tsx";
import { addsAnything, Report } from "./report.tsx";
import type { Attempt, Failure } from "./send-file.ts";
import { useTargets } from "./targets.ts";
import { type Progress, useImport } from "./use-import.ts";

/** After these, the same file may well go through on another try. */
const TEMPORARY_FAILURES: readonly Failure["code"][] = [
  "UNREACHABLE",
  "INVALID_UPLOAD",
  "UNAUTHENTICATED",
  "RATE_LIMITED",
  "UNAVAILABLE",
];

/** A file that is read in the wrong encoding can fail in these ways. */
const ENCODING_FAILURES: readonly Failure["code"][] = [
  "UNKNOWN_ENCODING",
  "UNKNOWN_FORMAT",
  "UNKNOWN_COLUMNS",
  "DAMAGED_FILE",
];

export function ImportSteps(): ReactNode {
  const { t } = useTranslation(["transfer", "reading"]);
  const { progress, send, cancel, isCanceling, reset } = useImport();
  const heading = useRef<HTMLHeadingElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);
  const choosing = useRef<HTMLDivElement>(null);
  /** Changes to the choices of an attempt, which wait for the member to ask for a new preview. */
  const [edit, setEdit] = useState<{ of: Attempt; choices: ImportChoices }>();
  const targets = useTargets();

  // Each step replaces the control that led to it, so the focus has to follow. The choices stay.
  const step = progress?.step;
  const shown = useRef(step);
  useEffect(() => {
    const isChoosing = choosing.current?.contains(document.activeElement);
    if (shown.current !== step && !isChoosing) (heading.current ?? chooser.current)?.focus();
    shown.current = step;
  }, [step]);

  if (!progress) {
    const onFile = (file: File): void => send({ file, preview: true, choices: {} });
    return <FileChooser buttonRef={chooser} onFile={onFile} />;
  }
  const { attempt, reading } = progress;
  const isImporting = step === "adding" || (step === "sending" && !attempt?.preview);
  const edited = edit?.of === attempt ? edit?.choices : undefined;
  const choices = edited ?? attempt?.choices ?? {};
  const preview = (next: ImportChoices): void => attempt && send({ ...attempt, choices: next });
  const change = (next: ImportChoices): void => attempt && setEdit({ of: attempt, choices: next });

  return (
    <Card>
      <Column gap={5}>
        <div>
          {attempt && <Caption overflowWrap="anywhere">{attempt.file.name}</Caption>}
          <styled.h4 key={step} ref={heading} tabIndex={-1} textStyle="heading" outline="none">
            <Title progress={progress} />
          </styled.h4>
        </div>
        <Body progress={progress} choices={choices} onAnswer={preview} />
        {offersChoices(progress) && (
          <div ref={choosing}>
            <ReadingChoices
              reading={reading}
              targets={targets}
              choices={choices}
              onChange={change}
              onReread={preview}
            >
              {choices.year !== undefined && (
                <YearField value={choices.year} onChange={(year) => change({ ...choices, year })} />
              )}
            </ReadingChoices>
          </div>
        )}
        <StickyActions bg="surface">
          {edited ? (
            <Button key="update" onClick={() => preview(edited)}>
              {t("reading:update")}
            </Button>
          ) : (
            <NextAction progress={progress} send={send} />
          )}
          {isImporting ? (
            <Button key="cancel" variant="outline" aria-disabled={isCanceling} onClick={cancel}>
              {t(isCanceling ? "actions.canceling" : "actions.cancel")}
            </Button>
          ) : (
            <Button variant="outline" onClick={reset}>
              {t("actions.another")}
            </Button>
          )}
        </StickyActions>
      </Column>
    </Card>
  );
}

function offersChoices(progress: Progress): boolean {
  if (!progress.attempt?.preview) return false;
  if (progress.reading || progress.attempt.choices.encoding !== undefined) return true;
  return progress.step === "failed" && ENCODING_FAILURES.includes(progress.failure.code);
}

function questionIn(progress: Progress): (typeof QUESTION_CODES)[number] | undefined {
  return QUESTION_CODES.find(
    (code) => progress.step === "failed" && progress.failure.code === code,
  );
}

function Title({ progress }: { progress: Progress }): ReactNode {
  const { t } = useTranslation(["transfer", "reading"]);
  const { step, attempt } = progress;
  const question = questionIn(progress);
  if (question) return t(`reading:questions.${question}.title`);
  if (step === "adding" || step === "canceled") return t(`steps.${step}`);
  return t(`steps.${step}.${attempt?.preview ? "preview" : "import"}`);
}

interface BodyProps {
  progress: Progress;
  choices: ImportChoices;
  onAnswer: (choices: ImportChoices) => void;
}

function Body({ progress, ...answering }: BodyProps): ReactNode {
  const { t } = useTranslation("transfer");
  const { attempt } = progress;
  switch (progress.step) {
    case "sending":
      return (
        // Once it is all sent, nobody knows how far the server has come.
        <ProgressBar
          aria-label={attempt?.file.name}
          value={progress.share < 1 ? progress.share : undefined}
        />
      );
    case "adding":
      return <JobProgress job={progress.job} silence={progress.silence} />;
    case "canceled":
      return <p>{t("nothingAdded")}</p>;
    case "failed":
      return attempt && questionIn(progress) ? (
        <Question failure={progress.failure} {...answering} />
      ) : (
        <FailureNotice failure={progress.failure} />
      );
    case "reported":
      return <Report report={progress.report} isPreview={attempt?.preview ?? false} />;
  }
}

interface StepProps {
  progress: Progress;
  send: (attempt: Attempt) => void;
}

function NextAction({ progress, send }: StepProps): ReactNode {
  const { t } = useTranslation(["transfer", "common"]);
  const { setDialogOpen } = useAuth();
  const { attempt } = progress;
  const signIn = <Button onClick={() => setDialogOpen(true)}>{t("common:account.signIn")}</Button>;

  if (progress.step === "adding" && progress.silence === "UNAUTHENTICATED") return signIn;
  if (progress.step === "adding" || progress.step === "sending") {
    // It holds its place, so that a second tap does not land on the button beside it.
    return <Button aria-disabled>{t("actions.confirm")}</Button>;
  }
  if (progress.step === "failed" && TEMPORARY_FAILURES.includes(progress.failure.code)) {
    return (
      <>
        {progress.failure.code === "UNAUTHENTICATED" && signIn}
        {attempt && (
          <Button variant="outline" onClick={() => send(attempt)}>
            {t("common:actions.retry")}
          </Button>
        )}
      </>
    );
  }
  if (progress.step !== "reported") return null;
  if (!attempt?.preview) {
    return <ButtonLink to={paths.diaryView("entries")}>{t("actions.view")}</ButtonLink>;
  }
  return (
    addsAnything(progress.report) && (
      <Button onClick={() => send({ ...attempt, preview: false })}>{t("actions.confirm")}</Button>
    )
  );
}
