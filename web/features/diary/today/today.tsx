import { type ReactNode, useDeferredValue, useEffect, useId } from "react";
import { useTranslation } from "react-i18next";
import { preloadOutboxSync } from "#web/features/diary/outbox/preload.ts";
import type { Bag } from "#web/lib/diary/records.ts";
import { Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { TodayCard } from "./today-card.tsx";

/** Side by side at any width, so that on a phone one bag fills the screen and the next peeps in. */
const Shelf = styled("div", {
  base: {
    display: "flex",
    gap: { base: 3, lg: 6 },
    overflowX: "auto",
    scrollSnapType: "x proximity",
    marginInline: { base: -5, md: 0 },
    paddingInline: { base: 5, md: 0 },
    scrollPaddingInline: { base: 5, md: 0 },
    paddingBottom: 2,
    "& > *": { flex: "none", width: "min(22rem, 100% - 1rem)", scrollSnapAlign: "start" },
    "& > :only-child": { width: "min(22rem, 100%)" },
  },
});

/** On a phone. The other cards follow the first paint. */
const IN_SIGHT = 2;

interface Props {
  bags: readonly Bag[];
  /** Of its heading. */
  level: 2 | 3;
  /** Stands beside the heading. */
  children?: ReactNode;
}

export function Today({ bags, level, children }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const headingId = useId();
  const count = useDeferredValue(Infinity, IN_SIGHT);
  useEffect(preloadOutboxSync, []);
  return (
    <section aria-labelledby={headingId}>
      <Cluster justifyContent="space-between" marginBottom={2}>
        <styled.h2 as={`h${level}`} id={headingId} textStyle="heading">
          {t("today.title")}
        </styled.h2>
        {children}
      </Cluster>
      <Shelf>
        {bags.slice(0, count).map((bag) => (
          <TodayCard key={bag.id} bag={bag} />
        ))}
      </Shelf>
    </section>
  );
}
