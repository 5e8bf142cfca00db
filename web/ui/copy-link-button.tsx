import { Link2 } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "./button.ts";

/** Gives a function that copies the full address of a path, in the page's language. */
export function useCopyLink(path: string): () => void {
  const { t } = useTranslation();
  const locale = useLocale();

  async function copy(): Promise<void> {
    const url = location.origin + localize(path, locale);
    try {
      await navigator.clipboard.writeText(url);
      showToast({ tone: "success", title: t("copyLink.done") });
    } catch {
      // There is no clipboard over plain HTTP, and the reader may have refused it.
      showToast({ tone: "error", title: t("copyLink.failed"), description: url });
    }
  }

  return () => void copy();
}

export function CopyLinkButton({
  path,
  ...button
}: ComponentProps<typeof Button> & { path: string }): ReactNode {
  const { t } = useTranslation();
  const copy = useCopyLink(path);
  return (
    <Button variant="outline" size="sm" onClick={copy} {...button}>
      <Link2 />
      {t("copyLink.action")}
    </Button>
  );
}
