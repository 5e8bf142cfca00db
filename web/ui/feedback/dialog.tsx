import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { Modal } from "./modal.tsx";

/** The first of these takes the focus, passing over remarks that stand above the form. */
const CONTROLS =
  ":is(a[href], button, input, select, textarea, [tabindex='0']):not(:disabled, [data-aside] *)";

interface Props {
  title: ReactNode;
  onClose: () => void;
  width?: string;
  children: ReactNode;
}

/** Open for as long as it is rendered: a sheet on a phone, centered on a wider screen. */
export function Dialog({ title, onClose, width = "30rem", children }: Props): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  const sheet = useRef<HTMLDivElement>(null);
  // The browser gives the focus to the sheet itself if that scrolls.
  useLayoutEffect(() => sheet.current?.querySelector<HTMLElement>(CONTROLS)?.focus(), []);

  return (
    <Modal
      aria-labelledby={titleId}
      onClose={onClose}
      alignItems="center"
      justifyContent={{ base: "flex-end", sm: "center" }}
      padding={{ base: 0, sm: 6 }}
      overflow="hidden"
      bg="transparent"
    >
      <Box position="absolute" inset={0} bg="rgb(20 12 8 / .6)" onClick={onClose} />
      <Box
        ref={sheet}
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
        animation="rise .2s"
      >
        <styled.h2 id={titleId} textStyle="heading" paddingRight={10} marginBottom={4}>
          {title}
        </styled.h2>
        {children}
        <Button
          variant="ghost"
          size="icon"
          aria-label={t("actions.close")}
          position="absolute"
          top={{ base: 3, sm: 6 }}
          right={{ base: 3, sm: 6 }}
          onClick={onClose}
        >
          <X />
        </Button>
      </Box>
    </Modal>
  );
}

/** A long dialog's buttons, which stay in reach while it scrolls. */
export const DialogActions = styled("div", {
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
