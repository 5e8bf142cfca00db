import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AIMED_SECONDS } from "#server/domain/diary/dial-in/grind.ts";
import type { Brew } from "#server/domain/diary/dial-in/trials.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { useNames } from "#web/features/diary/names.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { styled } from "#web/ui/styled.tsx";
import type { Advice } from "./propose.ts";
import { useBrewSummary } from "./use-brew-summary.ts";

/** The reasons that come with no adjustment, and so have a title of their own. */
const TITLED = [
  "DIALED_IN",
  "UNTASTED",
  "LIKE_ANOTHER_BAG",
  "BACK_TO_SUCCESS",
  "EXHAUSTED",
] as const;

/** What to do, with the member's own numbers, and why. */
export function AdviceText({ advice }: { advice: Advice }): ReactNode {
  const { t } = useTranslation("diary");
  const { tastes, grinds } = useNames();
  const { grams, temperature, duration } = useMeasures();
  const summaryOf = useBrewSummary();
  const { find } = useDiary();
  const { reason, from, brew, adjustment, fault, between } = advice;

  const figuresOf = (one: Brew): (string | null | undefined | 0)[] => [
    one.grinderSetting,
    one.doseGrams && grams(one.doseGrams),
    one.waterGrams && grams(one.waterGrams),
    one.yieldGrams && grams(one.yieldGrams),
    one.celsius && temperature(one.celsius),
    one.seconds && duration(one.seconds),
    grinds[one.grindId ?? ""],
  ];
  const [before, after] = [figuresOf(from), figuresOf(brew)];
  const changed = after.findIndex((figure, index) => figure && figure !== before[index]);
  const isReturn = reason === "LIKE_ANOTHER_BAG" || reason === "BACK_TO_SUCCESS";
  const figures = isReturn
    ? summaryOf(brew)
    : changed >= 0 && `${before[changed]} → ${after[changed]}`;
  const plain = TITLED.find((one) => one === reason);

  return (
    <styled.div overflowWrap="anywhere">
      <styled.p fontWeight="700" color={reason === "DIALED_IN" ? "good" : "accent"}>
        {adjustment ? t(`advice.adjustments.${adjustment}`) : plain && t(`advice.titles.${plain}`)}
      </styled.p>
      {figures && <styled.p textStyle="subheading">{figures}</styled.p>}
      <styled.p fontSize="sm">
        {t(`advice.reasons.${reason}`, {
          taste: tastes[fault ?? ""],
          bag: find("BAG", from.bagId)?.name ?? from.title,
          coarse: between?.[0].grinderSetting,
          fine: between?.[1].grinderSetting,
          time: from.seconds && duration(from.seconds),
          aim: duration(AIMED_SECONDS),
          context: reason === "SHOT_TIME" && !from.seconds ? "untimed" : undefined,
        })}
      </styled.p>
    </styled.div>
  );
}
