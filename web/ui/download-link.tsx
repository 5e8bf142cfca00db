import { Download } from "lucide-react";
import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { query } from "#web/lib/api/query.ts";
import { ViewerDocument } from "#web/lib/session/auth.generated.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { showToast } from "#web/lib/toasts.ts";
import { buttonRecipe } from "./button.ts";
import { styled } from "./styled.tsx";

const Anchor = styled("a", buttonRecipe);

/** A member's download. Browsers say little when one is refused, so it checks the session first. */
export function DownloadLink({ children, ...props }: ComponentProps<typeof Anchor>): ReactNode {
  const { t } = useTranslation();
  const { afterSignIn } = useAuth();
  const fail = (description: string): void =>
    showToast({ tone: "error", title: t("errors.notDownloaded"), description });

  async function download(event: MouseEvent<HTMLAnchorElement>): Promise<void> {
    event.preventDefault();
    const { href } = event.currentTarget;
    const answer = await query(ViewerDocument, {}).catch(() => undefined);
    if (!answer) fail(t("errors.noAnswer"));
    else if (answer.viewer ?? (await afterSignIn(() => Promise.resolve(true)))) {
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    } else fail(t("errors.signedOut"));
  }

  return (
    <Anchor download variant="outline" onClick={(event) => void download(event)} {...props}>
      <Download />
      {children}
    </Anchor>
  );
}
