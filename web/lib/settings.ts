import { createContext, use } from "react";
import type { PublicSettings } from "#server/domain/site/frontend.ts";

export const SettingsContext = createContext<PublicSettings | null>(null);

export function useSettings(): PublicSettings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error("useSettings must be used within a SettingsContext");
  return settings;
}
