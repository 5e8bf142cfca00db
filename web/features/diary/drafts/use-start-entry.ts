import { useNavigate } from "react-router-dom";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import type { EntrySource } from "#web/features/diary/form/fields.ts";
import { useDrafts } from "./use-drafts.ts";

/** From another section: starts a draft and goes to the entries, which open on the latest one. */
export function useStartEntry(): (source: EntrySource) => void {
  const drafts = useDrafts();
  const navigate = useNavigate();
  const locale = useLocale();
  return (source) => {
    drafts.start(source);
    void navigate(localize(paths.diary, locale));
  };
}
