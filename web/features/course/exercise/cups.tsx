import type { ReactElement, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { clockTime } from "#server/domain/clock-time.ts";
import { isDiaryMethod, isGrind, ratioOf, TASTES } from "#server/domain/diary/entry.ts";
import { GRIND_NAMES, METHOD_NAMES, TASTE_NAMES } from "#server/domain/diary/names.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { Entry } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Stars } from "#web/ui/stars.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import type { Step } from "./use-steps.ts";

const ROWS = [
  "coffee",
  "method",
  "dose",
  "ratio",
  "grind",
  "time",
  "rating",
  "taste",
  "flavors",
  "notes",
] as const;

type Cells = Partial<Record<(typeof ROWS)[number], ReactElement | string | null>>;

interface Props {
  steps: readonly Step[];
  flavors: Readonly<Partial<Record<string, string>>>;
}

/** The learner's cups side by side: each as the diary has it now, or else as the timer left it. */
export function Cups({ steps, flavors }: Props): ReactNode {
  const { t } = useTranslation("course");
  const locale = useLocale();
  const { find } = useDiary();
  const figures = figuresIn(locale);
  const list = new Intl.ListFormat(LANGUAGE_TAGS[locale], { style: "short", type: "conjunction" });
  const listed = (names: string[]): string | null => (names.length > 0 ? list.format(names) : null);

  function cellsOf({ done }: Step, entry: Entry | undefined): Cells {
    const cup = entry ?? (done && { ...done, yieldGrams: null });
    if (!cup) return {};
    const methodId = isDiaryMethod(cup.methodId) ? cup.methodId : null;
    const grind = isGrind(cup.grindId) ? GRIND_NAMES[cup.grindId][locale] : null;
    const ratio = ratioOf({ ...cup, methodId });
    const tastes = TASTES.filter((id) => entry?.tasteIds.includes(id));
    const flavorNames = entry?.flavorIds.flatMap((id) => flavors[id] ?? []) ?? [];
    return {
      coffee: find("BAG", cup.bagId)?.name ?? entry?.coffeeType,
      method: methodId && METHOD_NAMES[methodId][locale],
      dose: cup.doseGrams ? figures.grams(cup.doseGrams) : null,
      ratio: ratio ? figures.ratio(ratio) : null,
      grind: entry?.grinderSetting ?? grind,
      time: cup.seconds ? clockTime(cup.seconds) : null,
      rating: entry?.rating ? <Stars value={entry.rating} /> : null,
      taste: listed(tastes.map((id) => TASTE_NAMES[id][locale])),
      flavors: listed(flavorNames),
      notes: entry?.notes ? <styled.p lineClamp={8}>{entry.notes}</styled.p> : null,
    };
  }

  const cups = steps.map((step) => {
    const entry = find("ENTRY", step.done?.entryId);
    return { step, cells: cellsOf(step, entry), isUnlogged: step.done && !entry };
  });

  return (
    <Box role="group" aria-label={t("cups.title")} tabIndex={0} overflowX="auto" fontSize="sm">
      <styled.table
        width="full"
        minWidth={`${cups.length * 5.25}rem`}
        tableLayout="fixed"
        css={{
          "& :is(th, td)": { paddingRight: 2, textAlign: "start", verticalAlign: "top" },
          "& [role=img]": { fontSize: ".7rem" },
        }}
      >
        <styled.caption textStyle="subheading" textAlign="start" paddingBottom={2}>
          {t("cups.title")}
        </styled.caption>
        <thead>
          <tr>
            {cups.map(({ step }) => (
              <styled.th key={step.id} scope="col" fontWeight="700" paddingBottom={2}>
                {step.label}
              </styled.th>
            ))}
          </tr>
        </thead>
        {ROWS.filter((row) => cups.some(({ cells }) => cells[row])).map((row) => (
          <styled.tbody key={row} borderTopWidth="1px">
            <tr>
              <styled.th
                scope="rowgroup"
                colSpan={cups.length}
                paddingTop={2}
                textStyle="eyebrow"
                color="muted"
              >
                {t(`cups.${row}`)}
              </styled.th>
            </tr>
            <tr>
              {cups.map(({ step, cells }) => (
                <styled.td key={step.id} paddingBottom={2} whiteSpace="pre-line">
                  {cells[row] ?? "–"}
                </styled.td>
              ))}
            </tr>
          </styled.tbody>
        ))}
        {cups.some(({ isUnlogged }) => isUnlogged) && (
          <styled.tfoot borderTopWidth="1px" _print={{ display: "none" }}>
            <tr>
              {cups.map(({ step, isUnlogged }) => (
                <styled.td key={step.id} paddingBlock={3}>
                  {isUnlogged && (
                    <Button
                      variant="outline"
                      size="sm"
                      paddingInline={3}
                      aria-describedby={step.id}
                      onClick={step.log}
                    >
                      {t("cups.log")}
                    </Button>
                  )}
                </styled.td>
              ))}
            </tr>
          </styled.tfoot>
        )}
      </styled.table>
    </Box>
  );
}
