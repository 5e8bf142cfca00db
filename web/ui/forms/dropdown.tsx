import type { BoxProps } from "@chakra-ui/react";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";
import { buttonRecipe } from "#web/ui/button.ts";
import { LocalLink } from "#web/ui/link.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

const Trigger = styled("summary", buttonRecipe);

interface Props {
  /** What the button shows. */
  label: ReactNode;
  trigger?: ComponentProps<typeof Trigger>;
  panel?: BoxProps;
  root?: ComponentProps<typeof styled.details>;
  children: ReactNode;
}

/**
 * A button with a panel under it. It is a <details>, so it opens before any script has loaded.
 * It closes on Escape, on a click or focus elsewhere, and when one of its items is chosen.
 */
export function Dropdown({ label, trigger, panel, root, children }: Props): ReactNode {
  const ref = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["click", "focusin", "keydown"] as const) {
      const listener = (event: Event): void => {
        if (ref.current?.open) closeIfDone(ref.current, event);
      };
      // Ahead of the item, so that a dialog which it opens gives the focus back to the button.
      document.addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    // A reader may have opened it before hydration.
    <styled.details ref={ref} position="relative" suppressHydrationWarning {...root}>
      <Trigger
        variant="ghost"
        size="sm"
        listStyleType="none"
        whiteSpace="nowrap"
        css={{ "&::-webkit-details-marker": { display: "none" } }}
        {...trigger}
      >
        {label}
      </Trigger>
      <Box
        position="absolute"
        top="calc(100% + .5rem)"
        right={0}
        zIndex="header"
        width="max-content"
        minWidth="12rem"
        maxHeight="80vh"
        overflowY="auto"
        padding={2}
        bg="surface"
        borderWidth="1px"
        borderRadius="md"
        boxShadow="float"
        {...panel}
      >
        {children}
      </Box>
    </styled.details>
  );
}

function closeIfDone(details: HTMLDetailsElement, event: Event): void {
  const path = event.composedPath();
  const isChoice =
    event.type === "click" &&
    path.some((node) => node instanceof HTMLElement && "item" in node.dataset);
  const isEscape = event instanceof KeyboardEvent && event.key === "Escape";
  // Pressing a label or other text in the panel gives the focus to the <main> around it.
  const isAround = event.type === "focusin" && (event.target as Node).contains(details);
  const isElsewhere = event.type !== "keydown" && !isAround && !path.includes(details);
  if (!isChoice && !isEscape && !isElsewhere) return;
  if (!isElsewhere && details.contains(document.activeElement)) {
    details.querySelector("summary")?.focus({ preventScroll: true });
  }
  details.open = false;
}

export const itemRecipe = {
  base: {
    display: "flex",
    alignItems: "center",
    gap: 2.5,
    width: "full",
    minHeight: 11,
    paddingInline: 3,
    borderRadius: "sm",
    textAlign: "start",
    _hover: { bg: "sunken" },
    _focusVisible: { outlineOffset: "-2px" },
    "&[aria-current]": { color: "accent", fontWeight: "600" },
  },
};

/** Marks an element as a choice, which closes its dropdown. */
export const AS_ITEM = { defaultProps: { "data-item": "" } };

export const DropdownLink = styled(LocalLink, itemRecipe, AS_ITEM);
export const DropdownButton = styled("button", itemRecipe, AS_ITEM);
