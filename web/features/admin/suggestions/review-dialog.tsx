import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { detailsOf, fieldsOf, shopDraftName } from "#web/features/admin/shop-form/fields.ts";
import { ShopForm } from "#web/features/admin/shop-form/shop-form.tsx";
import { useAdminWrite } from "#web/features/admin/use-admin-write.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { City } from "#web/lib/cities/city.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { paths } from "#web/lib/paths.ts";
import { showToast } from "#web/lib/toasts.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { SubmitButton } from "#web/ui/forms/form.tsx";
import {
  ApproveSuggestionDocument,
  type QueuedSuggestionFragment,
} from "./suggestions.generated.ts";

interface Props extends QueuedSuggestionFragment {
  city: City;
  onReject: () => void;
  onClose: () => void;
}

export function ReviewDialog({ suggestion, neighbors, city, ...props }: Props): ReactNode {
  const { t } = useTranslation("admin");
  const goOn = useGoOn();
  const { id, name } = suggestion;
  const [approve] = useAdminWrite(ApproveSuggestionDocument);
  const [findApproval] = useWrite(ApproveSuggestionDocument);
  const draft = useDraft(`review.${id}`, { values: fieldsOf(props.draft) });
  const twin = neighbors.find((neighbor) => neighbor.isLikelyDuplicate);

  async function submit(): Promise<Outcome<unknown>> {
    const outcome = await approve({ input: { id, details: detailsOf(draft.values) } });
    toastOutcome(outcome, t("suggestions.approved"));
    const isDecided = outcome.ok || outcome.refusal?.code === "CONFLICT";
    if (!outcome.ok && isDecided && draft.isDirty) await carryEditsOver();
    else if (isDecided) draft.discard();
    return outcome;
  }

  /** Another admin was first. If they approved it, approving again without details gives their shop. */
  async function carryEditsOver(): Promise<void> {
    const approval = await findApproval({ input: { id } });
    const shopId = approval.ok && approval.result.shopId;
    if (!shopId) return;
    draft.moveTo(shopDraftName(shopId));
    await goOn(paths.adminShop(shopId));
    showToast({
      tone: "error",
      title: t("suggestions.approvedFirst"),
      description: t("suggestions.editsCarried"),
    });
  }

  return (
    <Dialog title={name} width="42rem" onClose={props.onClose}>
      {twin && (
        <Notice tone="bad" marginBottom={4}>
          {t("suggestions.twin", { name: twin.shop.name, meters: twin.meters })}
        </Notice>
      )}
      <ShopForm
        city={city}
        draft={draft}
        neighbors={neighbors}
        onSubmit={submit}
        onSuccess={props.onClose}
      >
        <SubmitButton>{t("suggestions.approve")}</SubmitButton>
        <Button variant="outline" onClick={props.onReject}>
          {t("suggestions.reject")}
        </Button>
      </ShopForm>
    </Dialog>
  );
}
