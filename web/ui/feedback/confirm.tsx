import { type ComponentProps, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Notice } from "./notice.ts";

interface Props extends Pick<ComponentProps<typeof Button>, "size" | "disabled" | "children"> {
  question: string;
  yes: string;
  no: string;
  onConfirm: () => unknown;
}

/** A button that asks, in place, before it does something that cannot be undone. */
export function Confirm({ question, yes, no, onConfirm, ...asker }: Props): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const questionId = useId();

  function close(): void {
    flushSync(() => setAsking(false));
    button.current?.focus();
  }

  if (!isAsking) {
    return (
      <Button ref={button} variant="ghost" size="sm" onClick={() => setAsking(true)} {...asker} />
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
