import { lazy, type MouseEvent, type ReactNode, useState } from "react";
import { type Marked, parseMarked } from "#server/domain/school/markup.ts";
import { isModifiedClick } from "#web/lib/keyboard.ts";
import { paths } from "#web/lib/paths.ts";
import { Link } from "#web/ui/link.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const TermDialog = lazy(async () => ({ default: (await import("./term-dialog.tsx")).TermDialog }));

/** Running text whose marked terms open their definitions. It renders inline. */
export function Prose({ text }: { text: Marked }): ReactNode {
  return parseMarked(text).map((run, index) =>
    run.termId ? <Term key={index} id={run.termId} text={run.text} /> : run.text,
  );
}

/** A real link to the dictionary, which a plain click turns into a definition on the spot. */
function Term({ id, text }: { id: string; text: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);

  function open(event: MouseEvent): void {
    if (isModifiedClick(event)) return;
    event.preventDefault();
    setOpen(true);
  }

  return (
    <>
      <Link
        to={paths.term(id)}
        aria-haspopup="dialog"
        color="inherit"
        textDecorationStyle="dotted"
        textDecorationColor="accent"
        textDecorationThickness="2px"
        _print={{ textDecoration: "none" }}
        onClick={open}
      >
        {text}
      </Link>
      {isOpen && (
        <OnDemand onFail={() => setOpen(false)}>
          <TermDialog id={id} onClose={() => setOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
