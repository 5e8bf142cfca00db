import type { ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { IssueList } from "./issue-list.tsx";
import { IssueView } from "./issue-view.tsx";

export function Section(): ReactNode {
  const id = useSearchParams()[0].get("issue");
  return (
    <WithStrings namespace="mailings">
      {id === null ? <IssueList /> : <IssueView key={id} id={id} />}
    </WithStrings>
  );
}
