import { useQuery } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CityList } from "#web/features/admin/cities/city-list.tsx";
import { Aside, RowTitle } from "#web/features/admin/rows.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { Card, Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { SetupLeftDocument } from "./overview.generated.ts";
import { Statistics } from "./statistics.tsx";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  const left = useQuery(SetupLeftDocument).data?.viewer?.admin?.setupLeft;
  return (
    <>
      {left?.length === 0 && <Notice tone="good">{t("overview.ready")}</Notice>}
      {left && left.length > 0 && (
        <Card as="section">
          <RowTitle>{t("overview.setup")}</RowTitle>
          <Aside marginBottom={3}>{t("overview.setupLead")}</Aside>
          <dl>
            {left.map((step) => (
              <styled.div
                key={step}
                display="grid"
                gridTemplateColumns={{ sm: "10rem 1fr" }}
                columnGap={4}
                paddingBlock={2.5}
                borderTopWidth="1px"
              >
                <styled.dt fontWeight="700" fontSize="sm">
                  <code>{step}</code>
                </styled.dt>
                <dd>{t(`overview.steps.${step}`)}</dd>
              </styled.div>
            ))}
          </dl>
        </Card>
      )}
      <WithStrings namespace="statistics">
        <Statistics />
      </WithStrings>
      <Column as="section" gap={3}>
        <div>
          <RowTitle>{t("overview.data")}</RowTitle>
          <Aside>{t("overview.dataLead")}</Aside>
        </div>
        <CityList />
      </Column>
    </>
  );
}
