import { useDeferredValue } from "react";

/** False in a component's first render, so that a tap is answered before the bulk of it is made. */
export function usePainted(): boolean {
  return useDeferredValue(true, false);
}
