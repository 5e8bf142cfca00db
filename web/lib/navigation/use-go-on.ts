import { type NavigateOptions, useLocation, useNavigate } from "react-router-dom";
import { localize, splitLocale } from "#server/domain/locales.ts";

/** Goes to the page that follows a write, unless the person has left this one while it was on its way. */
export function useGoOn(): (path: string, options?: NavigateOptions) => Promise<void> {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  return async (path, options) => {
    if (location.pathname !== pathname) return;
    await navigate(localize(path, splitLocale(pathname).locale), options);
  };
}
