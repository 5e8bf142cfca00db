import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { useLocation } from "react-router-dom";
import { sessionEvents } from "#web/lib/session/events.ts";

/** In memory alone, since it holds a diary's searches and the reader's position. */
const remembered = new Map<string, unknown>();
sessionEvents.addEventListener("member-left", () => remembered.clear());

/** `useState` for a filter or a choice that Back and Forward should find as it was left. */
export function usePageState<Value>(
  name: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const key = `${useLocation().key} ${name}`;
  const [value, setValue] = useState(() =>
    remembered.has(key) ? (remembered.get(key) as Value) : initial,
  );
  useEffect(() => void remembered.set(key, value), [key, value]);
  return [value, setValue];
}
