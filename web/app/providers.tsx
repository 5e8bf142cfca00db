import { ChakraProvider } from "@chakra-ui/react";
import { CacheProvider, type EmotionCache } from "@emotion/react";
import type { ReactNode } from "react";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { AuthProvider } from "#web/lib/session/auth.tsx";
import { SettingsContext } from "#web/lib/settings.ts";
import { system } from "#web/ui/theme.ts";

interface Props {
  styles: EmotionCache;
  settings: PublicSettings;
  children: ReactNode;
}

export function Providers({ styles, settings, children }: Props): ReactNode {
  return (
    <CacheProvider value={styles}>
      <ChakraProvider value={system}>
        <SettingsContext value={settings}>
          <AuthProvider>{children}</AuthProvider>
        </SettingsContext>
      </ChakraProvider>
    </CacheProvider>
  );
}
