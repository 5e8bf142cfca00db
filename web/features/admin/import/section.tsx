import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { LARGEST_FILE_MB, UNDO_DAYS } from "#server/domain/cafes/import.ts";
import { Aside, RowTitle } from "#web/features/admin/rows.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { Card, Column } from "#web/ui/layout.ts";
import { FileImport } from "./file-import.tsx";
import { RecentImports } from "./recent-imports.tsx";
import { Syncs } from "./syncs.tsx";

export function Section(): ReactNode {
  const { t } = useTranslation("admin");
  return (
    <>
      <Card>
        <Column>
          <div>
            <RowTitle>{t("import.title")}</RowTitle>
            <Aside>{t("import.lead", { megabytes: LARGEST_FILE_MB })}</Aside>
          </div>
          <Suspense>
            <WithStrings namespace="reading">
              <FileImport />
            </WithStrings>
          </Suspense>
        </Column>
      </Card>
      <Card>
        <Column>
          <div>
            <RowTitle>{t("imports.title")}</RowTitle>
            <Aside>{t("imports.lead", { days: UNDO_DAYS })}</Aside>
          </div>
          <RecentImports />
        </Column>
      </Card>
      <Card>
        <Column>
          <div>
            <RowTitle>{t("sync.title")}</RowTitle>
            <Aside>{t("sync.lead")}</Aside>
          </div>
          <Syncs />
        </Column>
      </Card>
    </>
  );
}
