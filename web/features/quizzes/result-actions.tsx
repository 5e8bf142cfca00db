import { RotateCcw, Share2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { localize } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { Button } from "#web/ui/button.ts";
import { CopyLinkButton } from "#web/ui/copy-link-button.tsx";
import { Cluster } from "#web/ui/layout.ts";

interface Props {
  path: string;
  title: string;
  /** False for a result that came by a link. */
  isOwn: boolean;
  onRestart: () => void;
}

export function ResultActions({ path, title, isOwn, onRestart }: Props): ReactNode {
  const { t } = useTranslation("quizzes");
  const locale = useLocale();
  const canShare = useHydrated() && "share" in navigator;

  function share(): void {
    // Closing the sheet without sharing counts as a rejection.
    // eslint-disable-next-line browsers/supported-apis -- The button shows only where it exists.
    navigator.share({ title, url: localize(path, locale) }).catch(() => undefined);
  }

  return (
    <Cluster>
      <Button variant={isOwn ? "outline" : "solid"} size="sm" onClick={onRestart}>
        {isOwn && <RotateCcw />}
        {t(isOwn ? "restart" : "start")}
      </Button>
      <CopyLinkButton path={path} />
      {canShare && (
        <Button variant="outline" size="icon" aria-label={t("share")} onClick={share}>
          <Share2 />
        </Button>
      )}
    </Cluster>
  );
}
