import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SHOP_QUESTIONS } from "#server/domain/cafes/answers.ts";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useAnswerWords } from "#web/lib/cities/answer-words.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { styled } from "#web/ui/styled.tsx";
import type { AnsweredShopFragment } from "./answers.generated.ts";

type Props = Pick<AnsweredShopFragment, "answers"> & { timeZone: string };

/** How many members said what, and when the latest did, by the café's own calendar. */
export function AnswerCounts({ answers, timeZone }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const { subjectOf, textOf } = useAnswerWords();
  const days = new Intl.DateTimeFormat(LANGUAGE_TAGS[useLocale()], {
    dateStyle: "medium",
    timeZone,
  });
  const answered = SHOP_QUESTIONS.filter((question) =>
    answers.some((one) => one.question === question),
  );

  return (
    <styled.dl fontSize="sm">
      {answered.map((question) => (
        <styled.div
          key={question}
          display="grid"
          gridTemplateColumns="minmax(0, 2fr) minmax(0, 3fr)"
          columnGap={4}
          paddingBlock={2}
          borderTopWidth="1px"
        >
          <styled.dt fontWeight="600">{subjectOf(question)}</styled.dt>
          {answers
            .filter((one) => one.question === question)
            .map(({ value, count, lastAnsweredAt, isShown }) => (
              <styled.dd key={value} gridColumn="2" color="muted" suppressHydrationWarning>
                <styled.span
                  color={isShown ? "ink" : undefined}
                  fontWeight={isShown ? "700" : undefined}
                >
                  {question === "OPENING_HOURS"
                    ? t(isShown ? "answers.asShown" : "answers.otherHours")
                    : textOf(value)}
                </styled.span>
                {` · ${t("answers.members", { count })} · ${days.format(new Date(lastAnsweredAt))}`}
              </styled.dd>
            ))}
        </styled.div>
      ))}
    </styled.dl>
  );
}
