import { useLocation } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import { paths } from "#web/lib/paths.ts";

/** The state of a link to the login page. */
interface ReturnTo {
  readonly returnTo: string;
  /** Whether that page is the one before in the history. */
  readonly isDirect: boolean;
}

/** Nobody wants to come back to these once they are signed in. */
const ON_THE_WAY: readonly string[] = [paths.auth, paths.forgotPassword, paths.resetPassword];

/** For a link to the login page, which then leads back here. */
export function useReturnHere(): ReturnTo | null {
  const { pathname, search, hash, ...location } = useLocation();
  if (!ON_THE_WAY.includes(splitLocale(pathname).path)) {
    return { returnTo: pathname + search + hash, isDirect: true };
  }
  const earlier = returnToIn(location.state);
  return earlier && { ...earlier, isDirect: false };
}

export function returnToIn(state: unknown): ReturnTo | null {
  const { returnTo, isDirect = false } = (state ?? {}) as Partial<ReturnTo>;
  return returnTo === undefined ? null : { returnTo, isDirect };
}
