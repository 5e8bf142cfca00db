import { useCallback, useRef, useState } from "react";

/** What someone was doing when they were asked to sign in. */
interface Interrupted {
  /** Undefined for a visitor, whose action goes on for whoever signs in. */
  readonly ownerId: string | undefined;
  readonly goOn: () => Promise<unknown>;
  readonly giveUp: () => void;
}

interface SignInDialog {
  readonly isOpen: boolean;
  readonly setOpen: (open: boolean) => void;
  readonly interrupt: <Result>(
    ownerId: string | undefined,
    action: () => Promise<Result>,
  ) => Promise<Result | undefined>;
  /** Closes the dialog if it has interrupted anything, and waits for what this member may go on with. */
  readonly resume: (memberId: string) => Promise<void>;
}

export function useSignInDialog(): SignInDialog {
  const [isOpen, setIsOpen] = useState(false);
  const waiting = useRef<Interrupted[]>([]);

  const setOpen = useCallback((open: boolean) => {
    setIsOpen(open);
    if (!open) for (const { giveUp } of waiting.current.splice(0)) giveUp();
  }, []);

  const interrupt = useCallback<SignInDialog["interrupt"]>(
    (ownerId, action) =>
      new Promise((resolve, reject) => {
        const goOn = (): Promise<void> => action().then(resolve, reject);
        waiting.current.push({ ownerId, goOn, giveUp: () => resolve(undefined) });
        setIsOpen(true);
      }),
    [],
  );

  const resume = useCallback(async (memberId: string) => {
    for (const { ownerId = memberId, goOn, giveUp } of waiting.current.splice(0)) {
      setIsOpen(false);
      if (ownerId === memberId) await goOn();
      else giveUp();
    }
  }, []);

  return { isOpen, setOpen, interrupt, resume };
}
