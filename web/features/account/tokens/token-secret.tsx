import { Copy } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";

interface Props {
  name: string;
  secret: string;
  onDone: () => void;
}

/** The one time that a token's secret is shown. */
export function TokenSecret({ name, secret, onDone }: Props): ReactNode {
  const { t } = useTranslation("account");
  const id = useId();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(secret);
      showToast({ tone: "success", title: t("tokens.copied") });
    } catch {
      // There is no clipboard over plain HTTP, and the member may have refused it.
      showToast({ tone: "error", title: t("tokens.copyFailed") });
    }
  }

  return (
    <Column gap={3} padding={4} borderRadius="md" bg="goodSoft">
      <styled.p id={id} overflowWrap="anywhere">
        {t("tokens.made", { name })}
      </styled.p>
      <styled.code
        translate="no"
        padding={3}
        borderRadius="md"
        bg="surface"
        fontSize="sm"
        wordBreak="break-all"
        userSelect="all"
      >
        {secret}
      </styled.code>
      <Box display="flex" flexWrap="wrap" gap={3}>
        <Button autoFocus aria-describedby={id} onClick={() => void copy()}>
          <Copy />
          {t("tokens.copy")}
        </Button>
        <Button variant="outline" onClick={onDone}>
          {t("tokens.hide")}
        </Button>
      </Box>
    </Column>
  );
}
