import { lazy, type MouseEvent, type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { splitLocale } from "#server/domain/locales.ts";
import { isModifiedClick } from "#web/lib/keyboard.ts";
import { paths } from "#web/lib/paths.ts";
import { Markdown } from "#web/ui/editorial/markdown.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const TermDialog = lazy(async () => ({
  default: (await import("#web/ui/editorial/term-dialog.tsx")).TermDialog,
}));

const LINKS = {
  [`& a[href^="${paths.dictionary}"]`]: {
    color: "inherit",
    textDecorationStyle: "dotted",
    textDecorationColor: "accent",
    textDecorationThickness: "2px",
  },
  "& a": { _print: { color: "inherit", textDecoration: "none" } },
  "& table": { fontSize: "sm", breakInside: "avoid" },
  "& :is(th, td)": { paddingLeft: 0, verticalAlign: "top", overflowWrap: "break-word" },
};

/** A lesson's compiled HTML. A plain click on a term defines it on the spot, and on a link stays in the app. */
export function LessonText({ html }: { html: string }): ReactNode {
  const navigate = useNavigate();
  const [termId, setTermId] = useState<string>();
  const close = (): void => setTermId(undefined);

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || isModifiedClick(event)) return;
    event.preventDefault();
    if (splitLocale(link.pathname).path === paths.dictionary) setTermId(link.hash.slice(1));
    else void navigate(link.pathname);
  }

  return (
    <>
      <Markdown css={LINKS} onClick={follow} dangerouslySetInnerHTML={{ __html: html }} />
      {termId && (
        <OnDemand onFail={close}>
          <TermDialog id={termId} onClose={close} />
        </OnDemand>
      )}
    </>
  );
}
