import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { gramsLeft, priceOf } from "#server/domain/diary/bag-state.ts";
import { ROAST_LEVELS } from "#server/domain/diary/bags.ts";
import { originsIn, soleOf } from "#server/domain/diary/labels.ts";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { WaitingMark } from "#web/features/diary/outbox/waiting-mark.tsx";
import { PrivatePhoto } from "#web/features/diary/photos/private-photo.tsx";
import { usageOf } from "#web/lib/diary/diary.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { paths } from "#web/lib/paths.ts";
import { Badge } from "#web/ui/chip.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Stars } from "#web/ui/stars.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { BagActions } from "./bag-actions.tsx";
import { BagGauge } from "./bag-gauge.tsx";
import { BagStatus } from "./bag-status.tsx";

export function BagCard({ bag, onEdit }: { bag: Bag; onEdit: () => void }): ReactNode {
  const { t } = useTranslation("diary");
  const { grams, day, money } = useMeasures();
  const diary = useDiary();
  const usage = usageOf(bag, diary);
  const { gramsBought, roastDate, price } = bag;
  const left = gramsLeft(bag, usage);
  const isWeighed = left !== null && gramsBought !== null;
  const perCup = priceOf(bag, usage.averageDose);
  const parent = diary.find("BAG", bag.parentId);
  const [photoId] = bag.photoIds;
  const facts = [
    roastDate && t("beans.roasted", { date: day(roastDate) }),
    parent && t("beans.portionOf", { bag: parent.name }),
    price !== null && t("beans.price", { price: money(price) }),
    perCup !== null && t("beans.perCup", { cost: money(perCup) }),
  ].filter(Boolean);

  return (
    <Card as="li" display="flex" flexDirection="column" gap={3} padding={5} overflowWrap="anywhere">
      <Box display="flex" alignItems="start" gap={4}>
        <BagGauge share={bag.finished ? 0 : isWeighed ? left / gramsBought : null} />
        <Column flex="1" gap={0.5}>
          <styled.h3 textStyle="subheading" fontSize="lg">
            {bag.name}
          </styled.h3>
          {bag.roaster && <Caption>{bag.roaster}</Caption>}
          {bag.rating !== null && <Stars value={bag.rating} />}
          {isWeighed && (
            <styled.p fontWeight="600">
              {t("beans.left", { left: grams(left), bought: grams(gramsBought) })}
            </styled.p>
          )}
        </Column>
        {photoId && (
          <PrivatePhoto
            id={photoId}
            size="thumbnail"
            alt={t("beans.photo")}
            flex="none"
            width={16}
            height={20}
            objectFit="cover"
            borderRadius="md"
          />
        )}
      </Box>
      <BagStatus bag={bag} />
      <Label bag={bag} />
      {bag.roasterNotes && <styled.p fontStyle="italic">{bag.roasterNotes}</styled.p>}
      {facts.length > 0 && <Caption>{facts.join(" · ")}</Caption>}
      {usage.entryCount > 0 && (
        <Link to={paths.diaryOfBag(bag.id)} alignSelf="start" fontSize="sm">
          {t("entries.count", { count: usage.entryCount })}
        </Link>
      )}
      {bag.notes && <Notes lineClamp={3}>{bag.notes}</Notes>}
      <WaitingMark id={bag.id} />
      <BagActions bag={bag} usage={usage} onEdit={onEdit} />
    </Card>
  );
}

function Label({ bag }: { bag: Bag }): ReactNode {
  const { t } = useTranslation("diary");
  const originId = soleOf(originsIn(bag.origin));
  const level = ROAST_LEVELS.find((one) => one === bag.roastLevel);
  const words = [
    originId ? <Link to={paths.origin(originId)}>{bag.origin}</Link> : bag.origin,
    bag.farm,
    bag.varietal,
    bag.process,
    level && t(`beans.roastLevels.${level}`),
    bag.decaf && t("beans.fields.decaf"),
  ];
  return (
    <Cluster gap={1.5} _empty={{ display: "none" }}>
      {words.map(
        (word, index) =>
          word && (
            <Badge key={index} minHeight={6}>
              {word}
            </Badge>
          ),
      )}
    </Cluster>
  );
}
