import { useEffect, useState } from "react";
import {
  NavigationType,
  useLocation,
  useNavigate,
  useNavigation,
  useNavigationType,
} from "react-router-dom";
import { usePageState } from "./use-page-state.ts";

/** Safari refuses more than a hundred history updates in ten seconds. */
const URL_DELAY_MILLISECONDS = 150;

/**
 * A list's criteria or a page's choice, which its search string holds too. State first and the URL after it, so that
 * typing, and composing above all, is never interrupted.
 */
export function useUrlCriteria<Criteria extends object>(
  readCriteria: (search: string) => Criteria,
  writeCriteria: (criteria: Criteria) => string,
): [Criteria, (change: Partial<Criteria>) => void] {
  const location = useLocation();
  const state: unknown = location.state;
  const navigate = useNavigate();
  const isOwnUpdate = useNavigationType() === NavigationType.Replace;
  const isLeaving = useNavigation().state !== "idle";
  const [criteria, setCriteria] = usePageState("criteria", readCriteria(location.search));
  const [seen, setSeen] = useState(location);

  // A link or the Back button has changed the URL.
  if (seen !== location) {
    setSeen(location);
    if (!isOwnUpdate && location.search !== seen.search) setCriteria(readCriteria(location.search));
  }

  const search = writeCriteria(criteria);
  const isCurrent = search === writeCriteria(readCriteria(location.search));
  useEffect(() => {
    // Updating the URL would cancel a move to another page.
    if (isCurrent || isLeaving) return undefined;
    const timer = setTimeout(update, URL_DELAY_MILLISECONDS);
    // The router tells of a move late, so a link's click gets the update out of its way first.
    document.addEventListener("click", updateBeforeLink, { capture: true });

    function updateBeforeLink({ target }: Event): void {
      if (target instanceof Element && target.closest("a[href]")) update();
    }
    function update(): void {
      cancel();
      void navigate({ search }, { replace: true, preventScrollReset: true, state });
    }
    function cancel(): void {
      clearTimeout(timer);
      document.removeEventListener("click", updateBeforeLink, { capture: true });
    }
    return cancel;
  }, [search, isCurrent, isLeaving, navigate, state]);

  return [criteria, (change) => setCriteria((current) => ({ ...current, ...change }))];
}
