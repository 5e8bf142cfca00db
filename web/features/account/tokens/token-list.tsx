import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { TOKEN_PREFIX } from "#server/domain/access/access-tokens.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useDelete } from "#web/lib/api/use-write.ts";
import { Button } from "#web/ui/button.ts";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import {
  type OwnAccessTokenFragment,
  RevokeAccessTokenDocument,
} from "./access-tokens.generated.ts";
import { Row } from "#web/features/account/row.ts";

interface Props {
  tokens: readonly OwnAccessTokenFragment[];
  onRevoked: (id: string) => void;
}

export function TokenList({ tokens, onRevoked }: Props): ReactNode {
  const { t } = useTranslation("account");
  const [revokeToken] = useDelete(RevokeAccessTokenDocument, "AccessToken");
  const listId = useId();

  async function revoke(id: string): Promise<void> {
    if (toastOutcome(await revokeToken(id), t("tokens.revoked"))) onRevoked(id);
  }

  return (
    <ul>
      {tokens.map((token) => (
        <Row key={token.id}>
          <Box minWidth={0}>
            <styled.p id={listId + token.id} fontWeight="600" overflowWrap="anywhere">
              {token.name}
            </styled.p>
            <TokenFacts token={token} />
          </Box>
          <Button
            variant="outline"
            size="sm"
            flexShrink={0}
            aria-describedby={listId + token.id}
            onClick={() => void revoke(token.id)}
          >
            {t("tokens.revoke")}
          </Button>
        </Row>
      ))}
    </ul>
  );
}

function TokenFacts({ token }: { token: OwnAccessTokenFragment }): ReactNode {
  const { t } = useTranslation("account");
  const { lastCharacters, scopes, expiresAt, isExpired, lastUsedAt } = token;
  const expiry = t(isExpired ? "tokens.expired" : "tokens.expires");
  return (
    <Box fontSize="sm" color="muted">
      <code translate="no">
        {TOKEN_PREFIX}…{lastCharacters}
      </code>
      {scopes.map((scope) => (
        <styled.p key={scope} color="ink">
          {t(`tokens.scope.${scope}`)}
        </styled.p>
      ))}
      <styled.p color={isExpired ? "bad" : undefined}>
        {expiresAt ? <Dated label={expiry} iso={expiresAt} /> : t("tokens.forever")}
      </styled.p>
      <p>{lastUsedAt ? <Dated label={t("tokens.used")} iso={lastUsedAt} /> : t("tokens.unused")}</p>
    </Box>
  );
}

function Dated({ label, iso }: { label: string; iso: string }): ReactNode {
  return (
    <>
      {label} <Timestamp iso={iso} />
    </>
  );
}
