import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { useTranslation } from "react-i18next";
import { useMutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";

type Write = <Result extends { __typename: string }, Variables extends Record<string, unknown>>(
  mutation: TypedDocumentNode<{ result: Result | RefusalFragment }, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Exclude<Result, RefusalFragment> | undefined>;

/** Runs a mutation, and says whether one is under way. A failure is a toast, and gives undefined. */
export function useWrite(): [Write, boolean] {
  const { t } = useTranslation();
  const wordRefusal = useRefusal();
  const [send, isBusy] = useMutate();

  const write: Write = async (mutation, variables) => {
    const result = (await send(mutation, variables))?.result;
    if (result && isAccepted(result)) return result;
    const reason = result && "code" in result ? wordRefusal(result) : undefined;
    const description = reason ?? t("errors.tryLater");
    showToast({ tone: "error", title: t("errors.failed"), description });
    return undefined;
  };
  return [write, isBusy];
}

function isAccepted<Result extends { __typename: string }>(
  result: Result | RefusalFragment,
): result is Exclude<Result, RefusalFragment> {
  return result.__typename !== "UserError";
}
