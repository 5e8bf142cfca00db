import { chakra } from "@chakra-ui/react";
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
} from "react";
import { useTranslation } from "react-i18next";
import { checkComment, COMMENT_MAX_LENGTH } from "#server/domain/community/comments.ts";
import { characterCount, fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { isComposing } from "#web/lib/keyboard.ts";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Cluster } from "#web/ui/layout.ts";
import { type CommentFragment, PostCommentDocument } from "./comments.generated.ts";

interface Props {
  shopId: string;
  /** The member's latest comment in the list. */
  lastPosted: string | undefined;
  onPosted: (comment: CommentFragment) => void;
}

const EMPTY = { values: { text: "" } };

export function CommentForm({ shopId, lastPosted, onPosted }: Props): ReactNode {
  const { t } = useTranslation("cafes");
  const box = useRef<HTMLTextAreaElement>(null);
  const counterId = useId();
  const [post] = useWrite(PostCommentDocument, { otherFailure: t("comments.postFailed") });
  const draft = useDraft(`comment.${shopId}`, EMPTY);
  const { text } = draft.values;
  const form = useForm({
    store: draft,
    check: () => fieldErrorsOf({ text: checkComment(text) }),
    checkOn: "change",
    submit: () =>
      draft.send((values, { idempotencyKey }) =>
        post({ input: { ...values, shopId, idempotencyKey } }),
      ),
    onSuccess: onPosted,
  });

  // Its answer was lost, but the list shows that it arrived. Left here, it would be typed over as a correction.
  const isUnanswered = form.failure !== undefined && !form.failure.refusal;
  const hasArrived = (isUnanswered || draft.isRestored) && tidy(text) === lastPosted;
  const finish = useEffectEvent(() => {
    draft.discard();
    form.clearErrors();
  });
  useEffect(() => {
    if (hasArrived) finish();
  }, [hasArrived]);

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
