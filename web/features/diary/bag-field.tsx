import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BagOptionsDocument } from "./bag-options.generated.ts";
import { ChoiceField } from "./choice-field.tsx";
import { useViewerQuery } from "./use-viewer-query.ts";

/** A choice among the member's bags, the open ones first. */
export function BagField(
  props: Omit<ComponentProps<typeof ChoiceField>, "label" | "options">,
): ReactNode {
  const { t } = useTranslation("diary");
  const bags = useViewerQuery(BagOptionsDocument, {}).viewer?.bags.nodes ?? [];
  const options = bags
    .toSorted((a, b) => Number(a.finished) - Number(b.finished))
    .map(({ id, name, roaster, finished }): [string, string] => [
      id,
      [name, roaster, finished && t("beans.finished")].filter(Boolean).join(" · "),
    ]);
  // The chosen bag may not have loaded yet, or may have been deleted since.
  if (props.value && !bags.some(({ id }) => id === props.value)) options.push([props.value, "…"]);

  return <ChoiceField label={t("fields.bagId")} options={options} {...props} />;
}
