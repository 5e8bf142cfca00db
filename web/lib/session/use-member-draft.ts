import { useState } from "react";
import { useAuth } from "./auth.tsx";

/** State that waits for its member while they sign in again, and that no other member sees. */
export function useMemberDraft<Draft>(
  empty: Draft,
): [Draft, (change: (draft: Draft) => Draft) => void] {
  const owner = useAuth().member?.id;
  const [held, setHeld] = useState({ owner, draft: empty });
  const draftIn = (state: typeof held): Draft => (state.owner === owner ? state.draft : empty);
  return [
    draftIn(held),
    (change) => setHeld((state) => ({ owner, draft: change(draftIn(state)) })),
  ];
}
