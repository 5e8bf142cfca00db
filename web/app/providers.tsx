import type { ReactNode } from "react";
import type { PublicSettings } from "#server/domain/site/frontend.ts";
import { AuthProvider } from "#web/lib/session/auth.tsx";
import { SettingsContext } from "#web/lib/settings.ts";

interface Props {
  settings: PublicSettings;
  children: ReactNode;
}

export function Providers({ settings, children }: Props): ReactNode {
  return (
    <SettingsContext value={settings}>
      <AuthProvider>{children}</AuthProvider>
    </SettingsContext>
  );
}
