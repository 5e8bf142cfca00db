import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCities } from "#web/features/admin/use-cities.ts";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { paths } from "#web/lib/paths.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Link } from "#web/ui/link.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Changes } from "./changes.tsx";
import { AdminLogDocument, type LogLineFragment } from "./log.generated.ts";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const { nameOf } = useCities();
  const log = usePagedQuery(AdminLogDocument, {}, ({ viewer }) => viewer?.admin?.page);
  return (
    <PagedList query={log} empty={<EmptyState message={t("log.empty")} />}>
      {(lines) => (
        <ol>
          {lines.map((line) => (
            <Line
              key={line.id}
              line={line}
              cityName={line.shopId ? undefined : nameOf(line.name)}
            />
          ))}
        </ol>
      )}
    </PagedList>
  );
}

/** A line about a city names it by its id. */
function Line({
  line,
  cityName,
}: {
  line: LogLineFragment;
  cityName: string | undefined;
}): ReactNode {
  const { t } = useTranslation("admin");
  const { shopId, member } = line;
  const name = cityName ?? line.name;
  const actor = line.byCommand ? t("log.command") : (line.admin?.email ?? t("log.deletedAccount"));
  return (
    <styled.li paddingBlock={3} borderTopWidth="1px" overflowWrap="anywhere">
      <styled.p display="flex" flexWrap="wrap" columnGap={3}>
        <styled.strong fontWeight="600">{t(`log.kinds.${line.kind}`)}</styled.strong>
        {name && (shopId ? <Link to={paths.shop(shopId)}>{name}</Link> : <span>{name}</span>)}
        {member && <span>{member.email}</span>}
      </styled.p>
      <Changes changes={line.changes} />
      <styled.p fontSize="sm" color="muted">
        <Timestamp iso={line.createdAt} /> · {actor}
      </styled.p>
    </styled.li>
  );
}
