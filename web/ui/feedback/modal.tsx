import { type HTMLChakraProps } from "@chakra-ui/react";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { useOpenModal } from "#web/lib/modals.ts";
import { styled } from "#web/ui/styled.tsx";
import { Toaster } from "./toaster.tsx";

const Layer = styled("dialog", {
  base: {
    width: "full",
    maxWidth: "none",
    height: "100dvh",
    maxHeight: "none",
    color: "ink",
    overscrollBehavior: "contain",
    outline: "none",
    animation: "fade .2s",
    "&[open]": { display: "flex", flexDirection: "column" },
    _backdrop: { bg: "transparent" },
  },
});

interface Props extends Omit<HTMLChakraProps<"dialog">, "onClose"> {
  /** Escape and Back ask for this too. */
  onClose: () => void;
}

/**
 * The browser's modal dialog, over the whole screen for as long as it is rendered. `Dialog` and the
 * timer are both made of it.
 */
export function Modal({ onClose, children, ...props }: Props): ReactNode {
  const id = useOpenModal(onClose);
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    const surroundings = document.activeElement?.closest<HTMLElement>("main, dialog");
    dialog?.showModal();
    return () => {
      // This gives the focus back to what had it, unless that has gone.
      dialog?.close();
      requestAnimationFrame(() => {
        if (document.activeElement === document.body) surroundings?.focus({ preventScroll: true });
      });
    };
  }, []);

  return createPortal(
    <Layer
      ref={element}
      tabIndex={-1}
      onCancel={(event) => {
        // A dialog above this one, and a file chooser in it, send the same event.
        if (event.target === event.currentTarget) onClose();
      }}
      {...props}
    >
      {children}
      <Toaster modalId={id} />
    </Layer>,
    document.body,
  );
}
