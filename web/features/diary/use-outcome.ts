import { useTranslation } from "react-i18next";
import { showToast } from "#web/lib/toasts.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";

interface Outcome {
  readonly succeeded: (message: string) => void;
  /** A refusal that any mutation can meet adds its own reason to the message. */
  readonly failed: (message: string, refusal?: RefusalFragment) => void;
}

/** Tells the member how a change to their diary went. */
export function useOutcome(): Outcome {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  const explain = useRefusal();
  return {
    succeeded: (description) => showToast({ tone: "success", title: t("success"), description }),
    failed(message, refusal) {
      const reason = refusal && explain(refusal);
      const description = reason ? t("withReason", { message, reason }) : message;
      showToast({ tone: "error", title: common("errors.title"), description });
    },
  };
}
