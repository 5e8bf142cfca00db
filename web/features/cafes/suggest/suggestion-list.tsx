import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SuggestionFragment } from "#web/features/cafes/my-cafes-page.generated.ts";
import { paths } from "#web/lib/paths.ts";
import { Badge } from "#web/ui/chip.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Timestamp } from "#web/ui/timestamp.tsx";
import { styled } from "#web/ui/styled.tsx";

export const STATUS_TONES = { PENDING: "neutral", APPROVED: "good", REJECTED: "bad" } as const;

/** A member's suggestions, with what became of each. */
export function SuggestionList({
  suggestions,
}: {
  suggestions: readonly SuggestionFragment[];
}): ReactNode {
  const { t } = useTranslation("cafes");
  return (
    <ul>
      {suggestions.map(({ id, name, status, shopId, ...rest }) => (
        <styled.li key={id} paddingBlock={4} borderTopWidth="1px">
          <Cluster>
            <styled.h3 textStyle="subheading">
              {shopId ? <Link to={paths.shop(shopId)}>{name}</Link> : name}
            </styled.h3>
            <Badge tone={STATUS_TONES[status]}>{t(`suggestionStatus.${status}`)}</Badge>
          </Cluster>
          <styled.p color="muted" fontSize="sm">
            {[rest.localAddress, rest.englishAddress].filter(Boolean).join(" / ")} ·{" "}
            <Timestamp iso={rest.createdAt} />
          </styled.p>
          {rest.rejectionReason && <p>{rest.rejectionReason}</p>}
        </styled.li>
      ))}
    </ul>
  );
}
