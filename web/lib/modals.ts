import { useEffectEvent, useId, useLayoutEffect } from "react";
import { sharedState } from "./shared-state.ts";

interface OpenModal {
  readonly id: string;
  readonly close: () => void;
}

/** The topmost comes last. */
export const openModals = sharedState<readonly OpenModal[]>([]);

/** Lists a modal as open for as long as it is rendered, and gives its id. */
export function useOpenModal(onClose: () => void): string {
  const id = useId();
  const close = useEffectEvent(onClose);
  useLayoutEffect(() => {
    openModals.set([...openModals.get(), { id, close: () => close() }]);
    return () => openModals.set(openModals.get().filter((modal) => modal.id !== id));
  }, [id]);
  return id;
}
