import { Printer } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { TEST_QUESTIONS } from "#server/domain/school/course/outline.ts";
import {
  bestScore,
  hasDoneExercise,
  isComplete,
  isFinished,
  type Progress,
} from "#server/domain/school/course/progress.ts";
import { useProgress } from "#web/lib/course/use-progress.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { BackLink } from "#web/ui/back-link.tsx";
import { Button } from "#web/ui/button.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Illustration } from "#web/ui/illustration.tsx";
import { Card, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { CourseOutlineDocument, type UnitFragment } from "./course.generated.ts";

interface Data extends PageData {
  readonly units: readonly UnitFragment[];
}

export const page = definePage({ namespaces: ["course"], load, Component: RecordPage });

async function load({ locale, query, i18n }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "course");
  const { courseUnits } = await query(CourseOutlineDocument, { locale: toApiLocale(locale) });
  return {
    meta: { title: t("record.title"), description: t("record.disclaimer"), noIndex: true },
    units: courseUnits,
  };
}

function RecordPage({ meta, units }: Data): ReactNode {
  const { t } = useTranslation(["course", "common"]);
  const { progress, record } = useProgress();
  const { member } = useAuth();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? member?.fullName ?? "";
  return (
    <Container maxWidth="48rem" paddingTop={{ base: 6, md: 12 }} paddingBottom={16}>
      <Column gap={6}>
        <BackLink to={paths.learn}>{t("allLessons")}</BackLink>
        <Card display="flex" flexDirection="column" gap={5} textAlign="center">
          <Illustration
            name="scenes/course"
            alt=""
            priority
            aspectRatio="16 / 9"
            borderRadius="md"
          />
          <styled.p textStyle="eyebrow" color="accent">
            {t("record.issuer")}
          </styled.p>
          <styled.h1 textStyle="title">{meta.title}</styled.h1>
          {name && (
            <styled.p textStyle="heading" overflowWrap="anywhere">
              {name}
            </styled.p>
          )}
          <Verdict progress={progress} />
          <Results units={units} progress={progress} />
          <styled.p fontSize="sm" color="muted">
            {meta.description}
          </styled.p>
        </Card>
        <Column _print={{ display: "none" }}>
          <TextField
            label={t("record.name")}
            hint={t("record.nameHint")}
            autoComplete="name"
            maxLength={100}
            value={name}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Cluster justifyContent="space-between">
            <Button onClick={() => print()}>
              <Printer />
              {t("record.print")}
            </Button>
            <Confirm
              question={t("restart.question")}
              yes={t("restart.yes")}
              no={t("common:actions.cancel")}
              onConfirm={() => record((at) => ({ restartedAt: at }))}
            >
              {t("restart.ask")}
            </Confirm>
          </Cluster>
        </Column>
      </Column>
    </Container>
  );
}

function Verdict({ progress }: { progress: Progress }): ReactNode {
  const { t } = useTranslation("course");
  const day = new Intl.DateTimeFormat(LANGUAGE_TAGS[useLocale()], { dateStyle: "long" });
  const last = Math.max(
    ...[...progress.lessons, ...progress.tests].map(({ at }) => Date.parse(at)),
  );
  return (
    <styled.p role="status" textStyle="lead">
      {isComplete(progress)
        ? t("record.complete", { day: day.format(last) })
        : t("record.underWay")}
    </styled.p>
  );
}

function Results({ units, progress }: Pick<Data, "units"> & { progress: Progress }): ReactNode {
  const { t } = useTranslation("course");
  const share = ({ lessons }: UnitFragment, counts: typeof isFinished): string =>
    `${lessons.filter(({ id }) => counts(progress, id)).length}/${lessons.length}`;
  return (
    <Box
      as="table"
      width="full"
      fontSize={{ base: "xs", sm: "sm" }}
      css={{
        "& :is(th, td)": { paddingBlock: 2, paddingInline: 1, borderBottomWidth: "1px" },
        "& th": { fontWeight: "600" },
        "& th:first-of-type": { textAlign: "start" },
      }}
    >
      <thead>
        <tr>
          {(["unit", "lessons", "exercises", "test"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`record.columns.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {units.map((unit) => {
          const score = bestScore(progress, unit.id);
          return (
            <tr key={unit.id}>
              <th scope="row">{unit.title}</th>
              <td>{share(unit, isFinished)}</td>
              <td>{share(unit, hasDoneExercise)}</td>
              <td>{score === undefined ? "–" : `${score}/${TEST_QUESTIONS}`}</td>
            </tr>
          );
        })}
      </tbody>
    </Box>
  );
}
