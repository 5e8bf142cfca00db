import { ArrowDown, List, Map, Search } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Box } from "#web/ui/styled.tsx";
import { CountBadge } from "./count-badge.tsx";

export const SECTION_IDS = { search: "cafe-search", map: "cafe-map", list: "cafe-list" } as const;
type Section = keyof typeof SECTION_IDS;

const ICONS = { search: Search, map: Map, list: List };

/** Brings a section on screen, where it is not already. */
export function reveal(section: Section): void {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  const block = matchMedia("(min-width: 64rem)").matches ? "nearest" : "start";
  document.getElementById(SECTION_IDS[section])?.scrollIntoView({ behavior, block });
}

/**
 * On a phone the map and the list each catch a swipe, so these get the thumb from one to another.
 * The bar floats only within the finder's rows below the map, so it never covers any of the map.
 */
export function ThumbBar({
  hasMap,
  count,
}: {
  hasMap: boolean;
  count: number | undefined;
}): ReactNode {
  const { t } = useTranslation("cafes");
  const sections: Section[] = hasMap ? ["search", "map", "list"] : ["search", "list"];
  return (
    // A box of its own, since Chromium lets a sticky item leave its grid area.
    <Box
      hideFrom="lg"
      gridArea="results / results / bar / bar"
      display="flex"
      alignItems="end"
      pointerEvents="none"
    >
      <Box
        pointerEvents="auto"
        position="sticky"
        bottom="calc(.75rem + var(--dock, 0px))"
        zIndex="raised"
        display="flex"
        width="fit-content"
        marginInline="auto"
        padding={1}
        bg="espresso"
        colorScheme="dark"
        borderWidth="1px"
        borderColor="edge"
        borderRadius="full"
        boxShadow="float"
      >
        {sections.map((section) => {
          const Icon = ICONS[section];
          return (
            <Button
              key={section}
              variant="ghost"
              size="sm"
              paddingInline={3}
              gap={1.5}
              onClick={() => reveal(section)}
            >
              {/* The list's own count is under this bar, or below the screen. */}
              {section === "list" && count !== undefined ? (
                <CountBadge aria-hidden>{count}</CountBadge>
              ) : (
                <Icon />
              )}
              {t(`sections.${section}`)}
            </Button>
          );
        })}
      </Box>
    </Box>
  );
}

/** Over an empty map. On a phone the list, which says why, is below the screen. */
export function NothingFound(): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <Button
      hideFrom="lg"
      size="sm"
      position="absolute"
      top="50%"
      left="50%"
      translate="-50% -50%"
      width="max-content"
      onClick={() => reveal("list")}
    >
      {t("results.count", { count: 0 })}
      <ArrowDown />
    </Button>
  );
}
