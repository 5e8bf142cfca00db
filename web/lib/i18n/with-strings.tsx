import { type ReactNode, use } from "react";
import type { Namespace } from "#web/locales/namespaces.ts";
import { hasStrings, loadStrings } from "./i18n.ts";
import { useLocale } from "./locale.ts";

interface Props {
  namespace: Namespace;
  children: ReactNode;
}

/** Suspends until a namespace has arrived. For widgets that open on pages that did not load it. */
export function WithStrings({ namespace, children }: Props): ReactNode {
  const locale = useLocale();
  if (!hasStrings(locale, namespace)) use(loadStrings(locale, namespace));
  return children;
}
