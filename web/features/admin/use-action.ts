import type { TypedDocumentNode } from "@apollo/client";
import { useTranslation } from "react-i18next";
import { useMutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import { useRevision } from "./revision.tsx";

interface Answer {
  readonly result: RefusalFragment | { readonly __typename: string };
}

interface Action {
  readonly isBusy: boolean;
  /** Sends a mutation, shows `done` or the refusal, and says whether it went through. */
  readonly act: <Variables extends Record<string, unknown>>(
    mutation: TypedDocumentNode<Answer, Variables>,
    variables: NoInfer<Variables>,
    done: string,
  ) => Promise<boolean>;
}

export function useAction(): Action {
  const { t } = useTranslation(["admin", "common"]);
  const explain = useRefusal();
  const { advance } = useRevision();
  const [send, isBusy] = useMutate();

  function word(refusal: RefusalFragment): string | undefined {
    if (refusal.code === "FORBIDDEN") return t("forbidden");
    if (refusal.code === "INVALID_INPUT") return t("common:errors.checkFields");
    const isStale = refusal.code === "CONFLICT" || refusal.code === "NOT_FOUND";
    return isStale ? t("stale") : explain(refusal);
  }

  return {
    isBusy,
    async act(mutation, variables, done) {
      const result = (await send(mutation, variables))?.result;
      if (result) advance();
      if (result && !("code" in result)) {
        showToast({ tone: "success", title: done });
        return true;
      }
      const description = (result && word(result)) ?? t("common:errors.tryLater");
      showToast({ tone: "error", title: t("common:errors.failed"), description });
      return false;
    },
  };
}
