import { chakra, Dialog as Chakra, Portal } from "@chakra-ui/react";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";

interface Props {
  title: ReactNode;
  onClose: () => void;
  width?: string;
  children: ReactNode;
}

/**
 * Open for as long as it is rendered: a sheet on a phone, centered on a wider screen. Its focus
 * handling is a sizable script, so import whatever uses it with `lazy`.
 */
export function Dialog({ title, onClose, width = "30rem", children }: Props): ReactNode {
  const { t } = useTranslation();
  const [returnTo] = useState(rememberFocus);
  return (
    <Chakra.Root
      open
      unstyled
      onOpenChange={onClose}
      finalFocusEl={returnTo}
      persistentElements={[() => document.querySelector("[data-toasts]")]}
    >
      <Portal>
        <Chakra.Backdrop
          position="fixed"
          inset={0}
          zIndex="dialog"
          bg="rgb(20 12 8 / .6)"
          animation="fade .2s"
        />
        <Chakra.Positioner
          position="fixed"
          inset={0}
          zIndex="dialog"
          display="flex"
          alignItems={{ base: "flex-end", sm: "center" }}
          justifyContent="center"
          padding={{ sm: 6 }}
        >
          <Chakra.Content
            width="full"
            maxWidth={{ sm: width }}
            maxHeight="92dvh"
            overflowY="auto"
            overscrollBehavior="contain"
            scrollPaddingBottom={24}
            position="relative"
            padding={{ base: 5, sm: 8 }}
            bg="paper"
            borderWidth={{ base: "1px 0 0", sm: "1px" }}
            borderRadius={{ base: "1rem 1rem 0 0", sm: "lg" }}
            boxShadow="float"
            outline="none"
            animation="rise .2s"
          >
            <Chakra.Title textStyle="heading" paddingRight={10} marginBottom={4}>
              {title}
            </Chakra.Title>
            {children}
            <Chakra.CloseTrigger asChild>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t("actions.close")}
                position="absolute"
                top={{ base: 3, sm: 6 }}
                right={{ base: 3, sm: 6 }}
              >
                <X />
              </Button>
            </Chakra.CloseTrigger>
          </Chakra.Content>
        </Chakra.Positioner>
      </Portal>
    </Chakra.Root>
  );
}

/** A long dialog's buttons, which stay in reach while it scrolls. */
export const DialogActions = chakra("div", {
  base: {
    position: "sticky",
    bottom: { base: "-1.25rem", sm: "-2rem" },
    display: "flex",
    flexWrap: "wrap",
    gap: 2,
    marginBottom: { base: "-1.25rem", sm: "-2rem" },
    paddingBlock: 3,
    bg: "paper",
    borderTopWidth: "1px",
  },
});

/** What has the focus now or, should that be gone by then, the page or dialog that held it. */
function rememberFocus(): () => HTMLElement | null {
  const opener = document.activeElement;
  if (!(opener instanceof HTMLElement)) return () => null;
  const surroundings = opener.closest<HTMLElement>("main, [role=dialog]");
  return () => (opener.isConnected ? opener : surroundings);
}
