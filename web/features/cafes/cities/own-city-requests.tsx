import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STATUS_TONES } from "#web/features/cafes/suggest/suggestion-list.tsx";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { paths } from "#web/lib/paths.ts";
import { Badge } from "#web/ui/chip.ts";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Cluster, Column } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { OwnCityRequestsDocument } from "./city-requests.generated.ts";
import { RequestCityButton } from "./request-city-button.tsx";

export function OwnCityRequests(): ReactNode {
  const { t } = useTranslation("cafes");
  const own = usePagedQuery(OwnCityRequestsDocument, {}, ({ viewer }) => viewer?.page);
  return (
    <Column>
      <PagedList query={own} empty={<styled.p color="muted">{t("cities.missingText")}</styled.p>}>
        {(requests) => (
          <ul>
            {requests.map(({ id, name, status, city }) => (
              <Cluster as="li" key={id} paddingBlock={4} borderTopWidth="1px">
                <styled.h3 textStyle="subheading" overflowWrap="anywhere">
                  {city ? <Link to={paths.map(city.id)}>{name}</Link> : name}
                </styled.h3>
                <Badge tone={STATUS_TONES[status]}>{t(`suggestionStatus.${status}`)}</Badge>
              </Cluster>
            ))}
          </ul>
        )}
      </PagedList>
      <div>
        <RequestCityButton name="" />
      </div>
    </Column>
  );
}
