import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MOST_SHOP_PHOTOS } from "#server/domain/cafes/photos.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import type { Outcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useUpload } from "#web/lib/photos/use-upload.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { showToast } from "#web/lib/toasts.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { AddShopPhotoDocument, ShopPhotosDocument } from "./photos.generated.ts";

const NO_FILE: { file?: File } = {};

/** Nothing leaves the device until the member has read that the photo will be public. */
export function AddPhotoDialog({
  shopId,
  onClose,
}: {
  shopId: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { member } = useAuth();
  const [publish] = useWrite(AddShopPhotoDocument, {
    refetch: [ShopPhotosDocument],
    refusals: { INVALID_INPUT: t("photos.tooMany", { most: MOST_SHOP_PHOTOS }) },
    otherFailure: t("submitFailed"),
  });
  const upload = useUpload(t("submitFailed"));

  async function send({ file }: typeof NO_FILE): Promise<Outcome<unknown>> {
    if (!file) throw new Error("The form lets no missing file through.");
    const photo = await upload(file);
    return photo.ok ? publish({ input: { shopId, photoId: photo.result.id } }) : photo;
  }

  const form = useForm({
    initial: NO_FILE,
    check: ({ file }) => fieldErrorsOf({ file: file ? undefined : "REQUIRED" }),
    submit: send,
    onSuccess() {
      showToast({ tone: "success", title: t("thanks"), description: t("photos.added") });
      onClose();
    },
  });

  return (
    <Dialog title={t("photos.add")} onClose={onClose}>
      <Form state={form}>
        <TextField
          type="file"
          accept="image/*,.heic,.heif"
          label={t("photos.file")}
          error={form.errorOf("file")}
          paddingBlock={2.5}
          css={{
            "&::file-selector-button": {
              marginRight: 3,
              padding: 0,
              border: 0,
              bg: "none",
              color: "accent",
              fontWeight: "600",
            },
          }}
          onChange={({ target }) => {
            form.set({ file: target.files?.[0] });
            form.clearErrors();
          }}
        />
        <styled.p fontSize="sm" color="muted">
          {t("photos.terms", { name: member?.fullName ?? t("common:account.anonymous") })}
        </styled.p>
        <FormFailure />
        <SubmitButton busyLabel={t("submitting")}>{t("photos.publish")}</SubmitButton>
      </Form>
    </Dialog>
  );
}
