import { useQuery } from "@apollo/client/react";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { Card, Cluster } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { VisitedShopDocument } from "./answers.generated.ts";
import { QuestionList } from "./question-list.tsx";

/** The questions about a café, while a visit is fresh. With no network there are none. */
export function VisitCard({ shopId, onClose }: { shopId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(["cafes", "common"]);
  const { data } = useQuery(VisitedShopDocument, {
    variables: { id: shopId, locale: toApiLocale(useLocale()) },
  });
  if (!data?.shop) return null;
  return (
    <Card as="section" ref={reveal} maxWidth="40rem" padding={5}>
      <Cluster justifyContent="space-between" alignItems="start" flexWrap="nowrap" marginBottom={3}>
        <styled.h2 textStyle="subheading">
          {t("answers.afterVisit", { name: data.shop.name })}
        </styled.h2>
        <Button
          variant="ghost"
          size="smallIcon"
          aria-label={t("common:actions.close")}
          onClick={onClose}
        >
          <X />
        </Button>
      </Cluster>
      <QuestionList shop={data.shop} />
    </Card>
  );
}

function reveal(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: "nearest" });
}
