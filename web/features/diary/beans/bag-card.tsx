import { Box, chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { useDelete, useWrite } from "#web/lib/api/use-write.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { useStartEntry } from "#web/features/diary/drafts/use-start-entry.ts";
import { Caption, Notes } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Card, Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { BagGauge } from "./bag-gauge.tsx";
import {
  type BagFragment,
  BagsDocument,
  DeleteBagDocument,
  UpdateBagDocument,
} from "./bags.generated.ts";

interface Props {
  bag: BagFragment;
  onEdit: () => void;
}

export function BagCard(props: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { grams, day } = useMeasures();
  const { bag } = props;
  const { gramsLeft, gramsBought, roastDate, daysSinceRoast, origin, originId } = bag;
  const isWeighed = gramsLeft !== null && gramsBought !== null;
  const share = isWeighed ? gramsLeft / gramsBought : null;

  return (
    <Card as="li" display="flex" flexDirection="column" gap={3} padding={5} overflowWrap="anywhere">
      <Box display="flex" alignItems="start" gap={4}>
        <BagGauge share={bag.finished ? 0 : share} />
        <Column gap={0.5}>
          <chakra.h3 textStyle="subheading" fontSize="lg">
            {bag.name}
          </chakra.h3>
          {bag.roaster && <Caption>{bag.roaster}</Caption>}
          {isWeighed && (
            <chakra.p fontWeight="600">
              {t("beans.left", { left: grams(gramsLeft), bought: grams(gramsBought) })}
            </chakra.p>
          )}
        </Column>
      </Box>
      <Cluster gap={1.5} _empty={{ display: "none" }}>
        {origin && (
          <Badge minHeight={6}>
            {originId ? <Link to={paths.origin(originId)}>{origin}</Link> : origin}
          </Badge>
        )}
        {bag.varietal && <Badge minHeight={6}>{bag.varietal}</Badge>}
        {bag.process && <Badge minHeight={6}>{bag.process}</Badge>}
      </Cluster>
      {roastDate && (
        <Caption>
          {t("beans.roasted", { date: day(roastDate) })}
          {daysSinceRoast !== null && daysSinceRoast >= 0 && !bag.finished && (
            <> · {t("beans.age", { count: daysSinceRoast })}</>
          )}
        </Caption>
      )}
      {bag.notes && <Notes lineClamp={3}>{bag.notes}</Notes>}
      <BagActions {...props} />
    </Card>
  );
}

function BagActions({ bag, onEdit }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const toasts = useDiaryToasts();
  const startEntry = useStartEntry();
  const [update] = useWrite(UpdateBagDocument, {
    ...toasts.failingWith(t("beans.saveFailed")),
    refetch: [BagsDocument],
  });
  const [deleteBag] = useDelete(
    DeleteBagDocument,
    "Bag",
    toasts.failingWith(t("beans.deleteFailed")),
  );
  const { id, finished } = bag;

  async function toggleFinished(): Promise<void> {
    const outcome = await update({ id, input: { finished: !finished } });
    toasts.report(outcome, t(finished ? "beans.reopened" : "beans.putAway"));
  }

  async function remove(): Promise<void> {
    toasts.report(await deleteBag(id), t("beans.deleted"));
  }

  return (
    <Column gap={2} marginTop="auto">
      <Cluster gap={4}>
        {!finished && (
          <Button variant="outline" size="sm" onClick={() => startEntry({ title: bag.name, bag })}>
            {t("beans.brew")}
          </Button>
        )}
        {bag.entryCount > 0 && (
          <Link to={paths.diaryOfBag(id)} fontSize="sm">
            {t("entries.count", { count: bag.entryCount })}
          </Link>
        )}
      </Cluster>
      <Cluster
        gap={0}
        justifyContent="space-between"
        paddingTop={2}
        marginBottom={-2}
        borderTopWidth="1px"
        css={{ "& > button": { paddingInline: 2 } }}
      >
        <Button variant="ghost" size="sm" onClick={onEdit}>
          {t("edit")}
        </Button>
        <Button variant="ghost" size="sm" onClick={() => void toggleFinished()}>
          {t(finished ? "beans.reopen" : "beans.finish")}
        </Button>
        <Confirm
          question={t("beans.deleteQuestion")}
          yes={t("deleteForGood")}
          no={t("keep")}
          onConfirm={remove}
        >
          {t("delete")}
        </Confirm>
      </Cluster>
    </Column>
  );
}
