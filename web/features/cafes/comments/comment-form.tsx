import { chakra } from "@chakra-ui/react";
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { checkComment, COMMENT_MAX_LENGTH } from "#server/domain/community/comments.ts";
import { characterCount, tidy } from "#server/domain/validation.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { isComposing } from "#web/lib/keyboard.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { useRefusal } from "#web/lib/api/use-refusal.ts";
import { Button } from "#web/ui/button.ts";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";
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
  const { t: common } = useTranslation();
  const explain = useRefusal();
  const [isPosting, setPosting] = useState(false);
  const [failure, setFailure] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const counterId = useId();

  const issue = checkComment(text);
  const fault =
    issue === "REQUIRED" ? undefined : wordFieldError(common, issue, { max: COMMENT_MAX_LENGTH });
  const message = fault ?? failure;

  async function submit(): Promise<void> {
    if (issue || isPosting) return;
    setPosting(true);
    setFailure(undefined);
    const result = (await mutate(PostCommentDocument, { input: { shopId, text } }))?.result;
    if (result?.__typename === "Comment") {
      onTextChange("");
      onPosted(result);
    } else {
      setFailure((result && explain(result)) ?? t("comments.failed"));
    }
    flushSync(() => setPosting(false));
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }

  function postOnEnter(event: KeyboardEvent): void {
    // A phone's keyboard has no Shift, so there Enter only breaks the line.
    const hasKeyboard = matchMedia("(pointer: fine), (pointer: none)").matches;
    if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !hasKeyboard) return;
    event.preventDefault();
    void submit();
  }

  return (
    <Form onSubmit={submit} gap={2}>
      <TextArea
        ref={box}
        rows={3}
        aria-label={t("comments.label")}
        aria-describedby={counterId}
        aria-invalid={fault !== undefined}
        placeholder={t("comments.placeholder")}
        value={text}
        disabled={isPosting}
        onChange={(event) => onTextChange(event.target.value)}
        onKeyDown={postOnEnter}
      />
      {message && (
        <chakra.p role="alert" color="bad" fontSize="sm">
          {message}
        </chakra.p>
      )}
      <Cluster justifyContent="space-between">
        <chakra.span id={counterId} fontSize="xs" color={fault ? "bad" : "muted"}>
          {characterCount(tidy(text))}/{COMMENT_MAX_LENGTH}
        </chakra.span>
        <Button type="submit" size="sm" disabled={issue !== undefined || isPosting}>
          {isPosting ? t("comments.posting") : t("comments.post")}
        </Button>
      </Cluster>
    </Form>
  );
}
