import { type ReactNode, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ShopQuestion } from "#server/domain/cafes/answers.ts";
import { PRICE_RANGES } from "#server/domain/cafes/shops.ts";
import { priceSigns } from "#web/features/cafes/listing/shop-facts.tsx";
import { useAnswerWords } from "#web/lib/cities/answer-words.ts";
import { Button } from "#web/ui/button.ts";
import { Chip } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import type { AnsweredShopFragment } from "./answers.generated.ts";
import { HoursButton } from "./hours-button.tsx";
import { choicesOf, inOrderOfNeed } from "./questions.ts";
import { useAnswers } from "./use-answers.ts";

const FIRST_QUESTIONS = 4;

/** One-tap questions about a shop. Tapping a chosen answer takes it back. */
export function QuestionList({ shop }: { shop: AnsweredShopFragment }): ReactNode {
  const { t } = useTranslation("cafes");
  const { textOf } = useAnswerWords();
  const { earlier, own, answer } = useAnswers(shop.id);
  const [isWhole, setWhole] = useState(false);
  // From the first tap on, no question moves under the thumb.
  const [fixedOrder, setFixedOrder] = useState<readonly ShopQuestion[]>();
  const order = fixedOrder ?? inOrderOfNeed(shop, earlier ?? {});

  function choice(question: ShopQuestion, value: string): ReactNode {
    const isChosen = own[question] === value;
    const range = PRICE_RANGES.find((one) => one === value);
    return (
      <Chip
        key={value}
        minWidth={11}
        justifyContent="center"
        aria-pressed={isChosen}
        title={range && textOf(value)}
        aria-label={range && `${priceSigns(range)} ${textOf(value)}`}
        onClick={() => answer(question, isChosen ? undefined : value)}
      >
        {range ? priceSigns(range) : textOf(value)}
      </Chip>
    );
  }

  return (
    <div onClickCapture={() => setFixedOrder(order)}>
      <ul>
        {order.slice(0, isWhole ? undefined : FIRST_QUESTIONS).map((question) => (
          <Question key={question} text={t(`answers.questions.${question}`)}>
            {question === "OPENING_HOURS" ? (
              <HoursButton shop={shop} />
            ) : (
              choicesOf(question).map((value) => choice(question, value))
            )}
          </Question>
        ))}
      </ul>
      <Button
        variant="ghost"
        size="sm"
        marginInline={-4}
        color="accent"
        aria-expanded={isWhole}
        onClick={() => setWhole(!isWhole)}
      >
        {t(isWhole ? "answers.fewer" : "answers.more")}
      </Button>
      <styled.p fontSize="xs" color="muted">
        {t("answers.license")}
      </styled.p>
    </div>
  );
}

function Question({ text, children }: { text: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Cluster as="li" justifyContent="space-between" paddingBlock={2.5} borderTopWidth="1px">
      <styled.span id={id} flex="1 1 9rem">
        {text}
      </styled.span>
      <Cluster role="group" aria-labelledby={id} gap={1.5}>
        {children}
      </Cluster>
    </Cluster>
  );
}
