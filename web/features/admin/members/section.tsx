import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AdminList } from "#web/features/admin/admin-list.tsx";
import { Aside, Quote, Row, RowTitle } from "#web/features/admin/rows.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { paths } from "#web/lib/paths.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Badge, Chip } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { type AccountFragment, MembersDocument } from "./members.generated.ts";
import { ModeratorButton } from "./moderator-button.tsx";
import { SuspensionButton } from "./suspension-button.tsx";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const [typed, setTyped] = usePageState("search", "");
  const [suspendedOnly, setSuspendedOnly] = usePageState("suspended only", false);
  const [moderatorsOnly, setModeratorsOnly] = usePageState("moderators only", false);
  const filter = { search: useSettled(typed), suspendedOnly, moderatorsOnly };
  const accounts = usePagedQuery(MembersDocument, filter, ({ viewer }) => viewer?.admin?.page);
  return (
    <>
      <Cluster gap={3} css={{ "& > div": { flexBasis: "16rem" } }}>
        <SearchField label={t("members.search")} value={typed} onChange={setTyped} />
        <Chip aria-pressed={suspendedOnly} onClick={() => setSuspendedOnly(!suspendedOnly)}>
          {t("members.isSuspended")}
        </Chip>
        <Chip aria-pressed={moderatorsOnly} onClick={() => setModeratorsOnly(!moderatorsOnly)}>
          {t("members.isModerator")}
        </Chip>
      </Cluster>
      <AdminList query={accounts} empty={t("members.empty")}>
        {(account) => <Account key={account.id} account={account} />}
      </AdminList>
    </>
  );
}

function Account({ account }: { account: AccountFragment }): ReactNode {
  const { t } = useTranslation(["admin", "common"]);
  const { suspensionReason } = account;
  return (
    <Row>
      <div>
        <Cluster>
          <RowTitle>{account.fullName ?? t("common:account.anonymous")}</RowTitle>
          {account.isAdmin && <Badge tone="accent">{t("members.isAdmin")}</Badge>}
          {account.isModerator && <Badge tone="accent">{t("members.isModerator")}</Badge>}
          {suspensionReason && <Badge tone="bad">{t("members.isSuspended")}</Badge>}
        </Cluster>
        <Aside>
          {account.email} · <Timestamp iso={account.createdAt} />
        </Aside>
        {suspensionReason && <Quote>{suspensionReason}</Quote>}
      </div>
      <Cluster>
        <ButtonLink size="sm" variant="ghost" to={paths.adminAnswersOf(account.id)}>
          {t("sections.answers")}
        </ButtonLink>
        <ModeratorButton account={account} />
        <SuspensionButton account={account} />
      </Cluster>
    </Row>
  );
}
