import { Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { styled } from "#web/ui/styled.tsx";
import type { OwnAccessTokenFragment } from "./access-tokens.generated.ts";
import { type NewToken, TokenForm } from "./token-form.tsx";
import { TokenList } from "./token-list.tsx";
import { TokenSecret } from "./token-secret.tsx";

/** The list, and under it one step at a time: a button, the form, then the new secret. */
export function AccessTokens({ tokens }: { tokens: readonly OwnAccessTokenFragment[] }): ReactNode {
  const { t } = useTranslation("account");
  const [step, setStep] = useState<"closed" | "form" | NewToken>("closed");
  const opener = useRef<HTMLButtonElement>(null);
  const made = typeof step === "object" ? step : undefined;

  function close(): void {
    flushSync(() => setStep("closed"));
    opener.current?.focus();
  }

  return (
    <>
      {tokens.length === 0 ? (
        <styled.p color="muted">{t("tokens.none")}</styled.p>
      ) : (
        <TokenList
          tokens={tokens}
          onRevoked={(id) => {
            if (step === "closed" || made?.accessToken.id === id) close();
          }}
        />
      )}
      {step === "closed" && (
        <Button
          ref={opener}
          variant="outline"
          alignSelf="flex-start"
          onClick={() => setStep("form")}
        >
          <Plus />
          {t("tokens.open")}
        </Button>
      )}
      {step === "form" && <TokenForm onCancel={close} onMade={setStep} />}
      {made && <TokenSecret name={made.accessToken.name} secret={made.secret} onDone={close} />}
    </>
  );
}
