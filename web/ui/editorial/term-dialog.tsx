import { type ReactNode, use } from "react";
import { useTranslation } from "react-i18next";
import type { Locale } from "#server/domain/locales.ts";
import { TERM_IDS } from "#web/content/dictionary/facts.ts";
import type { DictionaryProse } from "#web/content/dictionary/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";

const dictionaries: Partial<Record<Locale, Promise<DictionaryProse>>> = {};

function dictionaryIn(locale: Locale): Promise<DictionaryProse> {
  return (dictionaries[locale] ??= loadProse("dictionary", locale));
}

export function TermDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const dictionary = use(dictionaryIn(useLocale()));
  const termId = TERM_IDS.find((known) => known === id);
  if (!termId) return null;

  const { term, definition } = dictionary.terms[termId];
  return (
    <Dialog title={term} onClose={onClose}>
      <Column>
        <p>{definition}</p>
        <Link to={paths.term(termId)} onClick={onClose}>
          {t("actions.openInDictionary")}
        </Link>
      </Column>
    </Dialog>
  );
}
