import { type ReactNode, useDeferredValue } from "react";
import { useTranslation } from "react-i18next";
import { NavigationType, useNavigationType } from "react-router-dom";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Button } from "#web/ui/button.ts";

const PAGE = 24;
const FIRST_ROW = 3;

/** How many of a long list to show, and the button that shows more. It starts again when `filter` changes. */
export function useShownCount(name: string, total: number, filter: unknown): [number, ReactNode] {
  const { t } = useTranslation();
  const [shown, setShown] = usePageState(`shown ${name}`, { filter, count: PAGE });
  const count = shown.filter === filter ? shown.count : PAGE;
  // The rest follows the first paint, except after Back, whose scroll position needs all of it.
  const isReturn = useNavigationType() === NavigationType.Pop;
  return [
    useDeferredValue(count, isReturn ? count : FIRST_ROW),
    total > count && (
      <Button
        variant="outline"
        alignSelf="center"
        onClick={() => setShown({ filter, count: count + PAGE })}
      >
        {t("actions.showMore")}
      </Button>
    ),
  ];
}
