import type { ReactNode } from "react";
import { builtInRecipe } from "#server/domain/diary/recipe.ts";
import { isBuiltInId } from "#server/domain/school/built-in-recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { useProse } from "#web/ui/editorial/use-prose.ts";
import { Box } from "#web/ui/styled.tsx";
import { useBrew } from "./clock/use-brew.ts";
import { TimerBar } from "./timer/timer-bar.tsx";

/** A bar for each brew, at the foot of every page. Being sticky, they take room below the footer. */
export function RunningBrews({ recipeIds }: { recipeIds: readonly string[] }): ReactNode {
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
      {recipeIds.map((id) => (
        <RunningBrew key={id} id={id} prose={prose} />
      ))}
    </Box>
  );
}

function RunningBrew({ id, prose }: { id: string; prose: GuidedBrewProse }): ReactNode {
  const { brew, ...state } = useBrew(
    id,
    isBuiltInId(id) ? builtInRecipe(id, prose.recipes) : undefined,
  );
  return brew && <TimerBar {...state} brew={brew} recipeId={id} />;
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
