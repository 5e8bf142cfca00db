import { CircleAlert, CircleCheck, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { openModals } from "#web/lib/modals.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { currentToast, showToast, type Toast, undoToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Box, styled } from "#web/ui/styled.tsx";

const SHOWN_MILLISECONDS = 5000;
const UNDO_MILLISECONDS = 12_000;

/**
 * The page has one, and so has each modal, since all that lies under a modal is inert. The live
 * region is always there, since screen readers ignore one that appears with its text.
 */
export function Toaster({ modalId }: { modalId?: string }): ReactNode {
  const toast = useSharedState(currentToast);
  const isOnTop = useSharedState(openModals).at(-1)?.id === modalId;
  return (
    <Box
      data-toasts={isOnTop || undefined}
      aria-live="polite"
      aria-atomic
      position="fixed"
      zIndex="toast"
      // Under the header, whose buttons stay in reach.
      top={{ base: modalId ? 3 : "4.5rem", md: "auto" }}
      bottom={{ md: "calc(1.5rem + var(--dock, 0px))" }}
      right={{ base: 3, md: 6 }}
      left={{ base: 3, md: "auto" }}
      width={{ md: "24rem" }}
      pointerEvents="auto"
    >
      {toast && isOnTop && <ToastCard toast={toast} />}
    </Box>
  );
}

function ToastCard({ toast }: { toast: Toast }): ReactNode {
  const { t } = useTranslation();
  const [isHeld, setHeld] = useState(false);
  const isError = toast.tone === "error";

  useEffect(() => {
    if (isHeld) return undefined;
    const shown = toast.onUndo ? UNDO_MILLISECONDS : SHOWN_MILLISECONDS;
    const timer = setTimeout(() => showToast(null), shown);
    return () => clearTimeout(timer);
  }, [toast, isHeld]);

  return (
    <Box
      data-tone={toast.tone}
      display="flex"
      alignItems="flex-start"
      gap={3}
      padding={4}
      bg={isError ? "badSoft" : "surface"}
      borderWidth="1px"
      borderColor={isError ? "bad" : "line"}
      borderRadius="md"
      boxShadow="float"
      animation="rise .2s"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Box color={isError ? "bad" : "good"} marginTop={1}>
        {isError ? <CircleAlert /> : <CircleCheck />}
      </Box>
      <Box flex="1" minWidth={0}>
        <styled.p fontWeight="700">{toast.title}</styled.p>
        {toast.description && (
          <styled.p fontSize="sm" whiteSpace="pre-line">
            {toast.description}
          </styled.p>
        )}
      </Box>
      {toast.onUndo && (
        <Button variant="outline" size="sm" marginBlock={-2} flexShrink={0} onClick={undoToast}>
          {t("actions.undo")}
        </Button>
      )}
      <Button
        variant="ghost"
        size="icon"
        margin={-2}
        aria-label={t("actions.dismiss")}
        onClick={() => showToast(null)}
      >
        <X />
      </Button>
    </Box>
  );
}
