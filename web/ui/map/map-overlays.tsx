import { Minus, Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSettings } from "#web/lib/settings.ts";
import { textStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { Button } from "#web/ui/button.ts";
import { Box } from "#web/ui/styled.tsx";
import type { MapRef } from "./engine.ts";

const tokenNoticeStore = textStore("beanbelt.map-token-notice");

/** Ours and not the engine's, so that they follow the language and the theme. */
export function ZoomButtons({ map }: { map: MapRef }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      position="absolute"
      top={3}
      right={3}
      zIndex={3}
      data-repeatable
      display="grid"
      bg="surface"
      borderRadius="full"
      boxShadow="float"
    >
      <Button variant="ghost" size="icon" aria-label={t("map.zoomIn")} onClick={() => map.zoomIn()}>
        <Plus />
      </Button>
      <Button
        variant="ghost"
        size="icon"
        aria-label={t("map.zoomOut")}
        onClick={() => map.zoomOut()}
      >
        <Minus />
      </Button>
    </Box>
  );
}

export function MapNotices({
  isPlain,
  isSmall,
}: {
  isPlain: boolean;
  isSmall: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { showsTokenNote } = useSettings().map;
  const [tokenNotice, setTokenNotice] = useStore(tokenNoticeStore);
  const showsToken = showsTokenNote && !isSmall && !tokenNotice;
  const [showsPlain, setShowsPlain] = useState(true);

  return (
    <Box
      position="absolute"
      top={3}
      left={3}
      zIndex={3}
      maxWidth="min(19rem, 100% - 4.75rem)"
      display="grid"
      gap={1.5}
    >
      {showsToken && !(isPlain && showsPlain) && (
        <MapNotice text={t("map.noToken")} onDismiss={() => setTokenNotice("dismissed")} />
      )}
      {isPlain && showsPlain && (
        <MapNotice text={t("map.simplified")} onDismiss={() => setShowsPlain(false)} />
      )}
    </Box>
  );
}

function MapNotice({ text, onDismiss }: { text: string; onDismiss: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Box
      role="note"
      display="flex"
      alignItems="center"
      paddingBlock={1.5}
      paddingLeft={3}
      bg="surface"
      color="muted"
      borderWidth="1px"
      borderRadius="md"
      fontSize="xs"
      lineHeight="1.3"
    >
      <Box flex="1">{text}</Box>
      <Button
        variant="ghost"
        size="smallIcon"
        aria-label={t("actions.dismiss")}
        onClick={onDismiss}
      >
        <X />
      </Button>
    </Box>
  );
}
