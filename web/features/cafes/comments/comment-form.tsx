import { chakra } from "@chakra-ui/react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { checkComment, COMMENT_MAX_LENGTH } from "#server/domain/community/comments.ts";
import { characterCount, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { isComposing } from "#web/lib/keyboard.ts";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { type CommentFragment, PostCommentDocument } from "./comments.generated.ts";

interface Props {
  shopId: string;
  text: string;
  onTextChange: (text: string) => void;
  onPosted: (comment: CommentFragment) => void;
}

export function CommentForm({ shopId, text, onTextChange, onPosted }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const box = useRef<HTMLTextAreaElement>(null);
  const counterId = useId();
  const [post] = useWrite(PostCommentDocument, { otherFailure: t("comments.failed") });
  const form = useForm({
    store: [{ text }, (changes) => onTextChange(changes.text ?? text)],
    check: () => fieldErrorsOf({ text: checkComment(text) }),
    checkOn: "change",
    submit: () => post({ input: { shopId, text } }),
    onSuccess(comment) {
      onTextChange("");
      onPosted(comment);
    },
  });
  const { error, ...field } = form.field("text", { max: COMMENT_MAX_LENGTH });
  const message = error ?? form.failure?.description;

  // The box loses the focus while it is disabled.
  const wasBusy = useRef(false);
  useEffect(() => {
    if (wasBusy.current && document.activeElement === document.body) {
      box.current?.focus({ preventScroll: true });
    }
    wasBusy.current = form.isBusy;
  }, [form.isBusy]);

  function postOnEnter(event: KeyboardEvent): void {
    // A phone's keyboard has no Shift, so there Enter only breaks the line.
    const hasKeyboard = matchMedia("(pointer: fine), (pointer: none)").matches;
    if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !hasKeyboard) return;
    event.preventDefault();
    void form.submit();
  }

  return (
    <Form state={form} gap={2}>
      <TextArea
        {...field}
        ref={box}
        rows={3}
        aria-label={t("comments.label")}
        aria-describedby={counterId}
        aria-invalid={error !== undefined}
        placeholder={t("comments.placeholder")}
        disabled={form.isBusy}
        onKeyDown={postOnEnter}
      />
      {message && (
        <chakra.p role="alert" color="bad" fontSize="sm">
          {message}
        </chakra.p>
      )}
      <Cluster justifyContent="space-between">
        <chakra.span id={counterId} fontSize="xs" color={error ? "bad" : "muted"}>
          {characterCount(tidy(text))}/{COMMENT_MAX_LENGTH}
        </chakra.span>
        <SubmitButton size="sm" disabled={!form.isValid} busyLabel={t("comments.posting")}>
          {t("comments.post")}
        </SubmitButton>
      </Cluster>
    </Form>
  );
}
