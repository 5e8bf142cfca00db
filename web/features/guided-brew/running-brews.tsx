import { Box } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { BREW_METHODS, type BrewMethod } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { useProse } from "#web/ui/editorial/use-prose.ts";
import { TimerBar } from "./timer/timer-bar.tsx";
import { useBrew } from "./use-brew.ts";

/** A bar for each brew, at the foot of every page. Being sticky, they take room below the footer. */
export function RunningBrews(): ReactNode {
  const prose = useProse("guided-brew");
  return (
    <Box
      ref={publishHeight}
      position="sticky"
      bottom={0}
      zIndex="raised"
      bg="espresso"
      color="ink"
      colorScheme="dark"
      _print={{ display: "none" }}
    >
      {BREW_METHODS.map((method) => (
        <RunningBrew key={method} method={method} prose={prose} />
      ))}
    </Box>
  );
}

function RunningBrew({ method, prose }: { method: BrewMethod; prose: GuidedBrewProse }): ReactNode {
  const { brew, ...state } = useBrew(method);
  return brew && <TimerBar {...state} brew={brew} prose={prose} />;
}

/** As `--dock`, by which whatever else sticks to the foot of the screen stays above the bars. */
function publishHeight(dock: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--dock", `${dock.offsetHeight}px`));
  observer.observe(dock);
  return () => {
    observer.disconnect();
    style.removeProperty("--dock");
  };
}
