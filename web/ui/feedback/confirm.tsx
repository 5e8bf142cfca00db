import { type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Notice } from "./notice.ts";

interface Props {
  question: string;
  yes: string;
  no: string;
  onConfirm: () => unknown;
  disabled?: boolean;
  /** The label of the button that asks. */
  children: ReactNode;
}

/** A button that asks, in place, before it does something that cannot be undone. */
export function Confirm({ question, yes, no, onConfirm, disabled, children }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const questionId = useId();

  function close(): void {
    flushSync(() => setAsking(false));
    button.current?.focus();
  }

  if (!isAsking) {
    return (
      <Button
        ref={button}
        variant="ghost"
        size="sm"
        disabled={disabled}
        onClick={() => setAsking(true)}
      >
        {children}
      </Button>
    );
  }
  return (
    <Notice role="group" aria-labelledby={questionId} tone="bad" width="full">
      <p id={questionId}>{question}</p>
      <Cluster marginTop={2}>
        <Button
          size="sm"
          onClick={() => {
            close();
            onConfirm();
          }}
        >
          {yes}
        </Button>
        <Button variant="outline" size="sm" autoFocus onClick={close}>
          {no}
        </Button>
      </Cluster>
    </Notice>
  );
}
