import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Names, useVocabulary } from "#web/features/diary/vocabulary.ts";
import { type Conflict, resolve, type Side } from "#web/lib/drafts/merge.ts";
import { Conflicts, type FieldWords } from "#web/ui/forms/draft-notices.tsx";
import { type Draft, rebased } from "#web/features/diary/drafts/drafts.ts";
import type { Fields } from "./fields.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";

/** The fields of an edit that another device has also changed. */
export function EntryConflicts({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation("diary");
  const { methods, grinds, flavors, tastes } = useVocabulary();
  const drafts = useDrafts();
  if (!draft.theirs) return null;

  const named = (names: Names) => (ids: unknown) =>
    [ids as string[]]
      .flat()
      .map((id) => names[id])
      .join(", ");

  function wordsFor([first]: readonly string[]): FieldWords {
    const name = first as keyof Fields;
    switch (name) {
      case "hour":
      case "minute":
      case "second":
      case "scale":
        return { label: t(`form.${name}`) };
      case "temperature":
        return { label: t("fields.celsius") };
      case "photoIds":
        return { label: t("photos.title") };
      default: {
        const texts: Partial<Record<keyof Fields, FieldWords["textOf"]>> = {
          methodId: named(methods),
          grindId: named(grinds),
          flavorIds: named(flavors),
          tasteIds: named(tastes),
          brewedAt: (minute) => (minute as string).replace("T", " "),
          bagId: (id) =>
            id ? t(id === draft.fields.bagId ? "form.thisBag" : "form.otherBag") : "",
          shop: (shop) => (shop as Fields["shop"])?.name,
        };
        return { label: t(`fields.${name}`), textOf: texts[name] };
      }
    }
  }

  function choose(conflict: Conflict, side: Side): void {
    drafts.change(draft.key, ({ initial, fields }) => {
      const { base, values } = resolve({ base: initial, values: fields }, conflict, side);
      return { initial: base, fields: values };
    });
  }

  const { conflicts } = rebased(draft, draft.theirs);
  return <Conflicts draft={{ conflicts, resolve: choose }} wordsFor={wordsFor} />;
}
