import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  checkTokenDraft,
  MOST_TOKENS_PER_MEMBER,
  TOKEN_NAME_MAX_LENGTH,
  TOKEN_SCOPES,
} from "#server/domain/access/access-tokens.ts";
import { byField, wordFieldError } from "#web/lib/api/field-errors.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import type { CreateAccessTokenInput } from "#web/lib/api/schema.generated.ts";
import { ActionForm, type FormValue } from "#web/ui/forms/action-form.tsx";
import { Button } from "#web/ui/button.ts";
import { Choice, Field, Fieldset, TextField } from "#web/ui/forms/field.tsx";
import { Select } from "#web/ui/forms/input.ts";
import { Column } from "#web/ui/layout.ts";
import {
  CreateAccessTokenDocument,
  type OwnAccessTokenFragment,
} from "./access-tokens.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

const LIFETIME_DAYS = [7, 30, 90, 365];
const USUAL_DAYS = 90;

export interface NewToken {
  readonly secret: string;
  readonly accessToken: OwnAccessTokenFragment;
}

interface Props {
  onMade: (token: NewToken) => void;
  onCancel: () => void;
}

export function TokenForm({ onMade, onCancel }: Props): ReactNode {
  const { t } = useTranslation("account");
  const { t: common } = useTranslation();
  // The secret stays out of Apollo's cache.

  return (
    <Column gap={3} padding={4} borderWidth="1px" borderRadius="md">
      <ActionForm
        action={t("tokens.action")}
        check={(value) => ({
          ...byField(checkTokenDraft(tokenIn(value))),
          ...checkCurrentPassword(value),
        })}
        send={(value) => mutate(CreateAccessTokenDocument, { input: tokenIn(value) })}
        refusals={{
          INVALID_CREDENTIALS: t("wrongPassword"),
          CONFLICT: t("tokens.tooMany", { most: MOST_TOKENS_PER_MEMBER }),
        }}
        onDone={(token) => onMade(token)}
      >
        {(issues) => (
          <>
            <TextField
              name="name"
              label={t("tokens.name")}
              hint={t("tokens.nameHint")}
              error={wordFieldError(common, issues.name, { max: TOKEN_NAME_MAX_LENGTH })}
              autoComplete="off"
              autoFocus
              required
            />
            <Fieldset label={t("tokens.scopes")} error={issues.scopes && t("tokens.noScope")}>
              {TOKEN_SCOPES.map((scope) => (
                <Choice
                  key={scope}
                  name={scope}
                  label={t(`tokens.scope.${scope}`)}
                  defaultChecked={scope === "DIARY_READ"}
                  aria-invalid={issues.scopes !== undefined}
                />
              ))}
            </Fieldset>
            <Field label={t("tokens.lifetime")}>
              {(control) => (
                <Select {...control} name="expiresInDays" defaultValue={USUAL_DAYS}>
                  {LIFETIME_DAYS.map((days) => (
                    <option key={days} value={days}>
                      {t("tokens.days", { days })}
                    </option>
                  ))}
                  <option value="">{t("tokens.forever")}</option>
                </Select>
              )}
            </Field>
            <CurrentPasswordField issues={issues} />
          </>
        )}
      </ActionForm>
      <Button variant="outline" alignSelf="flex-start" onClick={onCancel}>
        {common("actions.cancel")}
      </Button>
    </Column>
  );
}

function tokenIn(value: FormValue): CreateAccessTokenInput {
  return {
    name: value("name"),
    scopes: TOKEN_SCOPES.filter((scope) => value(scope) !== ""),
    expiresInDays: Number(value("expiresInDays")) || null,
    password: value("password"),
  };
}
