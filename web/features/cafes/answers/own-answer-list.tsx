import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { useAnswerWords } from "#web/lib/cities/answer-words.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { paths } from "#web/lib/paths.ts";
import { Badge } from "#web/ui/chip.ts";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { OwnAnswerListDocument } from "./own-answer-list.generated.ts";

/** The member's answers under their cafés, whose pages are where an answer is changed. */
export function OwnAnswerList(): ReactNode {
  const { t } = useTranslation("cafes");
  const { subjectOf, textOf } = useAnswerWords();
  const locale = toApiLocale(useLocale());
  const own = usePagedQuery(OwnAnswerListDocument, { locale }, ({ viewer }) => viewer?.page);
  return (
    <PagedList query={own} empty={<styled.p color="muted">{t("mine.noneAnswered")}</styled.p>}>
      {(answers) => (
        <ul>
          {[...new Map(answers.map(({ shop }) => [shop.id, shop.name]))].map(([shopId, name]) => (
            <styled.li key={shopId} paddingBlock={4} borderTopWidth="1px">
              <styled.h3 textStyle="subheading" overflowWrap="anywhere" marginBottom={2}>
                <Link to={paths.shop(shopId)}>{name}</Link>
              </styled.h3>
              <Cluster as="ul">
                {answers
                  .filter(({ shop }) => shop.id === shopId)
                  .map(({ id, question, value }) => (
                    <Badge as="li" key={id} fontSize="sm" fontWeight="400" gap={2}>
                      {subjectOf(question)} <styled.b color="ink">{textOf(value)}</styled.b>
                    </Badge>
                  ))}
              </Cluster>
            </styled.li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
