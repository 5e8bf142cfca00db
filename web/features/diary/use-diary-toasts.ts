import { useTranslation } from "react-i18next";
import { type FailureOptions, type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { showToast } from "#web/lib/toasts.ts";

interface DiaryToasts {
  readonly succeeded: (message: string) => void;
  readonly failed: (message: string) => void;
  /** For `useWrite`: the message of a failure that has no reason of its own. */
  readonly failingWith: (message: string) => FailureOptions;
  /** Shows the message or the failure, and gives whether it worked. */
  readonly report: (outcome: Outcome<unknown>, message: string) => boolean;
}

/** The diary's toasts are all titled "Success" or "Error". */
export function useDiaryToasts(): DiaryToasts {
  const { t } = useTranslation(["diary", "common"]);
  const [success, error] = [t("success"), t("common:errors.title")];
  return {
    succeeded: (description) => showToast({ tone: "success", title: success, description }),
    failed: (description) => showToast({ tone: "error", title: error, description }),
    failingWith: (otherFailure) => ({ failureTitle: error, otherFailure }),
    report: (outcome, message) => toastOutcome(outcome, success, message),
  };
}
