import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { chooseColorMode, useColorMode } from "#web/lib/color-mode.ts";
import { Button } from "#web/ui/button.ts";

export function ColorModeButton(): ReactNode {
  const { t } = useTranslation();
  const other = useColorMode() === "dark" ? "light" : "dark";
  return (
    <Button
      variant="ghost"
      size="icon"
      aria-label={t(`colorMode.${other}`)}
      onClick={() => chooseColorMode(other)}
    >
      {other === "dark" ? <Moon /> : <Sun />}
    </Button>
  );
}
