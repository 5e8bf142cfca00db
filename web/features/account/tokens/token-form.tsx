import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  checkTokenDraft,
  MOST_TOKENS_PER_MEMBER,
  TOKEN_NAME_MAX_LENGTH,
  TOKEN_SCOPES,
  type TokenScope,
} from "#server/domain/access/access-tokens.ts";
import type { CreateAccessTokenInput } from "#web/lib/api/schema.generated.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { Button } from "#web/ui/button.ts";
import { Choice, Fieldset, SelectField, TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Column } from "#web/ui/layout.ts";
import {
  CreateAccessTokenDocument,
  type OwnAccessTokenFragment,
} from "./access-tokens.generated.ts";
import { AccountDocument } from "#web/features/account/account.generated.ts";
import {
  checkCurrentPassword,
  CurrentPasswordField,
} from "#web/features/account/current-password-field.tsx";

const LIFETIME_DAYS = [7, 30, 90, 365];

interface Values {
  readonly name: string;
  readonly scopes: readonly TokenScope[];
  /** Empty for a token that never expires. */
  readonly days: string;
  readonly password: string;
}

const INITIAL: Values = { name: "", scopes: ["DIARY_READ"], days: "90", password: "" };

export interface NewToken {
  readonly secret: string;
  readonly accessToken: OwnAccessTokenFragment;
}

interface Props {
  onMade: (token: NewToken) => void;
  onCancel: () => void;
}

export function TokenForm({ onMade, onCancel }: Props): ReactNode {
  const { t } = useTranslation(["account", "common"]);
  const [createToken] = useWrite(CreateAccessTokenDocument, {
    // The secret stays out of the cache.
    fetchPolicy: "no-cache",
    refetch: [AccountDocument],
    refusals: {
      INVALID_CREDENTIALS: t("wrongPassword"),
      CONFLICT: t("tokens.tooMany", { most: MOST_TOKENS_PER_MEMBER }),
    },
  });
  const form = useForm({
    initial: INITIAL,
    check: (values) => [...checkTokenDraft(inputOf(values)), ...checkCurrentPassword(values)],
    submit: (values) => createToken({ input: inputOf(values) }),
    onSuccess: onMade,
  });
  const { scopes } = form.values;

  return (
    <Column gap={3} padding={4} borderWidth="1px" borderRadius="md">
      <Form state={form}>
        <TextField
          {...form.field("name", { max: TOKEN_NAME_MAX_LENGTH })}
          label={t("tokens.name")}
          hint={t("tokens.nameHint")}
          autoComplete="off"
          autoFocus
          required
        />
        <Fieldset label={t("tokens.scopes")} error={form.errors.scopes && t("tokens.noScope")}>
          {TOKEN_SCOPES.map((scope) => (
            <Choice
              key={scope}
              label={t(`tokens.scope.${scope}`)}
              checked={scopes.includes(scope)}
              onChange={({ target }) =>
                form.set({
                  scopes: TOKEN_SCOPES.filter((each) =>
                    each === scope ? target.checked : scopes.includes(each),
                  ),
                })
              }
              aria-invalid={form.errors.scopes !== undefined}
            />
          ))}
        </Fieldset>
        <SelectField {...form.field("days")} label={t("tokens.lifetime")}>
          {LIFETIME_DAYS.map((days) => (
            <option key={days} value={days}>
              {t("tokens.days", { days })}
            </option>
          ))}
          <option value="">{t("tokens.forever")}</option>
        </SelectField>
        <CurrentPasswordField field={form.field} />
        <FormFailure />
        <SubmitButton alignSelf="flex-start">{t("tokens.action")}</SubmitButton>
      </Form>
      <Button variant="outline" alignSelf="flex-start" onClick={onCancel}>
        {t("common:actions.cancel")}
      </Button>
    </Column>
  );
}

function inputOf({ days, ...values }: Values): CreateAccessTokenInput {
  return { ...values, expiresInDays: Number(days) || null };
}
