import { Braces, Images, Sheet } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DIARY_EXPORT_PATH, UNDO_DAYS } from "#server/domain/diary/files.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { DownloadLink } from "#web/ui/download-link.tsx";
import { Column } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { ImportSteps } from "./import-steps.tsx";
import { RecentImports } from "./recent-imports.tsx";

const CONTENTS = [
  { id: "csv", name: "diary.csv", Icon: Sheet },
  { id: "json", name: "diary.json", Icon: Braces },
  { id: "photos", name: "photos/", Icon: Images },
] as const;

const Content = styled("li", {
  base: {
    display: "flex",
    gap: 3,
    paddingBlock: 3,
    borderTopWidth: "1px",
    "& svg": { marginTop: 1, color: "accent" },
  },
});

export function Section(): ReactNode {
  return (
    <WithStrings namespace="transfer">
      <Box
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "minmax(0, 2fr) minmax(0, 3fr)" }}
        gap={{ base: 12, lg: 20 }}
        paddingTop={{ md: 4 }}
      >
        <Export />
        <Import />
      </Box>
    </WithStrings>
  );
}

function Export(): ReactNode {
  const { t } = useTranslation("transfer");
  return (
    <Column>
      <styled.h3 textStyle="title">{t("export.title")}</styled.h3>
      <p>{t("export.text")}</p>
      <ul>
        {CONTENTS.map(({ id, name, Icon }) => (
          <Content key={id}>
            <Icon />
            <div>
              <styled.p fontWeight="600" translate="no">
                {name}
              </styled.p>
              <Caption>{t(`export.contents.${id}`)}</Caption>
            </div>
          </Content>
        ))}
      </ul>
      <DownloadLink href={DIARY_EXPORT_PATH} alignSelf="start">
        {t("export.action")}
      </DownloadLink>
    </Column>
  );
}

function Import(): ReactNode {
  const { t } = useTranslation("transfer");
  return (
    <Column>
      <styled.h3 textStyle="title">{t("import.title")}</styled.h3>
      <styled.p maxWidth="measure">{t("import.text", { days: UNDO_DAYS })}</styled.p>
      <WithStrings namespace="reading">
        <ImportSteps />
      </WithStrings>
      <RecentImports />
    </Column>
  );
}
