import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "#web/lib/paths.ts";
import { Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { Box } from "#web/ui/styled.tsx";
import { Today } from "./today.tsx";
import { useTodaysBags } from "./use-todays-bags.ts";

/** Today, at the top of the home page. */
export function TodayBand(): ReactNode {
  const { t } = useTranslation(["diary", "common"]);
  const bags = useTodaysBags();
  return (
    bags.length > 0 && (
      <Box bg="sunken" paddingBlock={{ base: 4, md: 8 }} _print={{ display: "none" }}>
        <Container>
          <Today bags={bags} level={2}>
            <Link to={paths.diary} fontSize="sm">
              {t("common:nav.diary")}
            </Link>
          </Today>
        </Container>
      </Box>
    )
  );
}
